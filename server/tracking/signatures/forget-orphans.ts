import type { Transaction } from "@/server/platform/database/database";
import { isIn, sql } from "@/server/platform/database/sql";
import { inBatches } from "@/server/platform/in-batches";
import { lockSignatures } from "./signature-locks";

/** Deletes the signatures that no bug, sighting, deployment, pattern or merged signature refers to. */
export async function forgetOrphans(tx: Transaction): Promise<void> {
  await lockSignatures(tx);
  // Deleting a merged signature can orphan the one that it was merged into.
  for (let deleted = 1; deleted > 0;) {
    deleted = await tx.$executeRaw`
      DELETE FROM "Signature" WHERE id IN (
        SELECT id FROM "Signature" WHERE pattern IS NULL
        EXCEPT SELECT "originId" FROM "Occurrence"
        EXCEPT SELECT "signatureId" FROM "BugSignature"
        EXCEPT SELECT "originId" FROM "Sighting"
        EXCEPT SELECT "originId" FROM "DeploymentError"
        EXCEPT SELECT "mergedIntoId" FROM "Signature")`;
  }
}

/** Of these few signatures, deletes those that nothing shows any more and that nobody has curated. */
export async function forgetUnused(tx: Transaction, ids: readonly number[]): Promise<void> {
  for (const batch of inBatches(ids)) {
    await lockSignatures(tx);
    await tx.$executeRaw`
      DELETE FROM "Signature" AS s WHERE ${isIn(sql`s.id`, batch)}
        AND s.pattern IS NULL AND NOT s.muted AND s."mergedIntoId" IS NULL
        AND NOT EXISTS (SELECT 1 FROM "DeploymentError" WHERE "originId" = s.id)
        AND NOT EXISTS (SELECT 1 FROM "BugSignature" WHERE "signatureId" = s.id)
        AND NOT EXISTS (SELECT 1 FROM "Sighting" WHERE "signatureId" = s.id)
        AND NOT EXISTS (SELECT 1 FROM "Signature" m WHERE m."mergedIntoId" = s.id)`;
  }
}
