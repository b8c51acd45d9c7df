import type { ReadContext } from "@/server/platform/context";
import { isAmongIds } from "@/server/platform/database/dialect/search-plans";
import { queryRows, sql } from "@/server/platform/database/sql";

/** Those of these bugs that are, or have, a backport, a clone or a duplicate. Most have none. */
export async function keepRelated({ db }: ReadContext, ids: readonly number[]): Promise<number[]> {
  if (ids.length === 0) return [];
  const rows = await queryRows<{ id: number }>(
    db,
    sql`SELECT "fromId" AS id FROM "Relation"
        WHERE ${isAmongIds(db.engine, sql`"fromId"`, ids)} AND kind <> 'dependsOn'
        UNION SELECT "toId" FROM "Relation"
        WHERE ${isAmongIds(db.engine, sql`"toId"`, ids)} AND kind <> 'dependsOn'`,
  );
  return rows.map(({ id }) => id);
}
