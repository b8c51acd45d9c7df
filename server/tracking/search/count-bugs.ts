import { hiddenBugsSql } from "@/server/access/visibility";
import type { ReadContext } from "@/server/platform/context";
import type { Reader } from "@/server/platform/database/database";
import { selectBugTotal } from "@/server/platform/database/dialect/search-plans";
import { queryRows, type Sql, sql } from "@/server/platform/database/sql";

/** How many bugs meet a compiled query's `where`. */
export function countBugs(db: Reader, where: Sql): Promise<number> {
  return readTotal(db, sql`SELECT count(*) AS total FROM "Bug" b WHERE ${where}`);
}

/** The number of all bugs is quick to get, and few of them are hidden. */
export function countVisibleBugs({ db, actor }: ReadContext): Promise<number> {
  const hidden = sql`SELECT count(*) FROM "Bug" b WHERE ${hiddenBugsSql(actor, "b")}`;
  return readTotal(db, sql`SELECT (${selectBugTotal(db.engine)}) - (${hidden}) AS total`);
}

async function readTotal(db: Reader, statement: Sql): Promise<number> {
  const [row] = await queryRows<{ total: number }>(db, statement);
  return row?.total ?? 0;
}
