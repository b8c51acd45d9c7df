import { type Sql, sql } from "@/server/platform/database/sql";

/** Selects the signatures at the end of the chains of merges that begin at these ids. */
export function followMergesSql(ids: Sql): Sql {
  return sql`WITH RECURSIVE chain (id, "intoId") AS (
      SELECT id, "mergedIntoId" FROM "Signature" WHERE id IN (${ids})
      UNION ALL
      SELECT host.id, host."mergedIntoId" FROM chain JOIN "Signature" host ON host.id = chain."intoId")
    SELECT id FROM chain WHERE "intoId" IS NULL`;
}
