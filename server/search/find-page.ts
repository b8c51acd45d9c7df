import type { SearchInput } from "@/contract/search";
import type { Sort } from "@/domain/query/sorts";
import type { Reader } from "@/server/platform/database/database";
import { queryRows, type Sql, sql } from "@/server/platform/database/sql";
import type { CompiledQuery } from "./compile-query";
import { isAfterCursor, type Place, writeCursor } from "./cursor";
import { chooseOrder, orderBy } from "./order-sql";
import { ALWAYS } from "./sql-parts";

interface Page {
  ids: number[];
  total: number;
  nextCursor: string | null;
  sort: Sort;
}

export async function findPage(
  db: Reader,
  { where, relevance }: CompiledQuery,
  { sort, cursor, limit }: Omit<SearchInput, "q">,
): Promise<Page> {
  const order = chooseOrder(relevance, sort);
  const found = sql`SELECT b.id, ${order.key} AS key FROM "Bug" b WHERE ${where}`;
  const isUnseen = cursor ? isAfterCursor(order, cursor) : ALWAYS;
  const window = sql`WHERE ${isUnseen} ${orderBy(order)} LIMIT ${limit + 1}`;

  // Words are looked up once, for the page and the count together. Without words, an index
  // gives each of the two by itself, and no list of all the matches is made.
  const places = await queryRows<Place & { total: number }>(
    db,
    relevance
      ? sql`WITH found AS MATERIALIZED (${found})
          SELECT id, key, (SELECT count(*) FROM found) AS total FROM found ${window}`
      : sql`SELECT id, key, (${countSql(where)}) AS total FROM (${found}) AS found ${window}`,
  );
  const last = places.length > limit && places[limit - 1];
  return {
    ids: places.slice(0, limit).map(({ id }) => id),
    total: places[0]?.total ?? (cursor ? await countBugs(db, where) : 0),
    nextCursor: last ? writeCursor(order, last) : null,
    sort: order.sort,
  };
}

/** How many bugs meet a compiled query's `where`. */
export async function countBugs(db: Reader, where: Sql): Promise<number> {
  const [row] = await queryRows<{ total: number }>(db, countSql(where));
  return row?.total ?? 0;
}

function countSql(where: Sql): Sql {
  return sql`SELECT count(*) AS total FROM "Bug" b WHERE ${where}`;
}
