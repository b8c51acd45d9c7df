import { isBackground, type Printed } from "@/domain/recognition/background";
import type { Reader } from "@/server/platform/database/database";
import { isIn, queryRows, sql } from "@/server/platform/database/sql";
import { inBatches } from "@/server/platform/in-batches";
import { followMergesSql } from "./follow-merges-sql";

/** Those of these hashes that passing deployments print, unless a person made one a bug's cause. */
export async function findBackground(db: Reader, hashes: readonly string[]): Promise<Set<string>> {
  const own = sql`SELECT "signatureId" FROM "SignatureHash" WHERE hash = e.hash`;
  const background = new Set<string>();
  for (const batch of inBatches([...new Set(hashes)])) {
    const rows = await queryRows<Printed & { hash: string }>(
      db,
      sql`SELECT e.hash, e.passed, e.failed FROM "ErrorTally" e
          WHERE ${isIn(sql`e.hash`, batch)} AND e.passed > 0 AND NOT EXISTS (
            SELECT 1 FROM "BugSignature" t WHERE t."signatureId" IN (${followMergesSql(own)})
              AND t.removed = FALSE AND t.role = 'cause' AND t.curated)`,
    );
    for (const { hash } of rows.filter(isBackground)) background.add(hash);
  }
  return background;
}
