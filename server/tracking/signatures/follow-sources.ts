import type { Transaction } from "@/server/platform/database/database";
import { isIn, queryRows, sql } from "@/server/platform/database/sql";
import { inBatches } from "@/server/platform/in-batches";
import { hideQuotingHistory } from "./quoting-history";
import { settleCauses } from "./settle-causes";
import { holdSignatures } from "./signature-locks";
import { dropUnfoundedTies } from "./ties";

/** A selected or copied error, beside the present state of the text that it was taken from. */
interface Taken {
  id: number;
  bugId: number;
  privateTo: number | null;
  isGone: boolean;
  audience: number | null;
  /** The error may stand only in an earlier wording, which a comment made public does not show. */
  isReworded: boolean;
}

/**
 * Gives each error that was selected in these bugs' texts, or copied from them, the audience that
 * its text has now. It goes if the text has gone.
 */
export async function followSources(tx: Transaction, bugIds: readonly number[]): Promise<void> {
  const changedBugs = new Set<number>();
  for (const batch of inBatches([...new Set(bugIds)])) {
    const stale = (await loadTaken(tx, batch)).filter(isStale);
    if (stale.length > 0) await holdSignatures(tx);
    for (const { id, bugId, isGone, audience } of stale) {
      if (isGone) await tx.occurrence.deleteMany({ where: { id } });
      else await tx.occurrence.updateMany({ where: { id }, data: { privateTo: audience } });
      changedBugs.add(bugId);
    }
  }
  await dropUnfoundedTies(tx, [...changedBugs]);
  await settleCauses(tx, [...changedBugs]);
  await hideQuotingHistory(tx, [...changedBugs]);
}

function isStale({ isGone, privateTo, audience, isReworded }: Taken): boolean {
  if (isGone) return true;
  return privateTo !== audience && !(audience === null && isReworded);
}

function loadTaken(tx: Transaction, bugIds: number[]): Promise<Taken[]> {
  return queryRows(
    tx,
    sql`SELECT o.id, o."bugId", o."privateTo",
          o."fromKind" <> 'report' AND c.id IS NULL AND a.id IS NULL AS "isGone",
          CASE WHEN c.private THEN c."authorId"
               WHEN a.private THEN a."authorId"
               WHEN b.confidential AND b.id <> o."bugId" THEN b."reporterId" END AS audience,
          c."editedAt" IS NOT NULL AND NOT EXISTS (
            SELECT 1 FROM "Occurrence" own
            WHERE own."signatureId" = o."signatureId" AND own."bugId" = b.id
              AND own.kind = 'comment' AND own."sourceId" = c.id AND own.sample = o.sample) AS "isReworded"
        FROM "Occurrence" o
        JOIN "Bug" b ON b.id = o."fromBugId"
        LEFT JOIN "Comment" c ON o."fromKind" = 'comment' AND c.id = o."fromId"
        LEFT JOIN "Attachment" a ON o."fromKind" = 'attachment' AND a.id = o."fromId"
        WHERE ${isIn(sql`o."fromBugId"`, bugIds)} AND o."fromKind" IS NOT NULL`,
  );
}
