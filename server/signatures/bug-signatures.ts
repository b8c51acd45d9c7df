import { SIGNATURE_ROLES, type SignatureRole } from "@/domain/bugs/vocabulary";
import { extractSignatures } from "@/domain/signatures/extract-signatures";
import { visibleDerivedSql } from "@/server/bugs/visibility";
import type { ReadContext } from "@/server/platform/context";
import type { Reader, Transaction } from "@/server/platform/database/database";
import { insertRows } from "@/server/platform/database/dialect/insert-rows";
import { queryRows, sql } from "@/server/platform/database/sql";
import { lookUpSignatures } from "./resolve-signatures";
import { selectLines } from "./select-lines";
import { holdSignatures } from "./signature-locks";

export interface BugSignature {
  id: number;
  hash: string;
  template: string;
  role: SignatureRole;
  sample: string;
}

/** The signatures of a bug that may be seen: causes, symptoms, then noise, each as they were found. */
export async function signaturesOfBug(
  { db, actor }: ReadContext,
  bugId: number,
): Promise<BugSignature[]> {
  const signatures = await queryRows<BugSignature>(
    db,
    sql`SELECT s.id, s.hash, s.template, t.role, o.sample
        FROM "BugSignature" t
        JOIN "Signature" s ON s.id = t."signatureId"
        JOIN "Occurrence" o ON o.id = (
          SELECT MIN(seen.id) FROM "Occurrence" seen
          WHERE seen."signatureId" = t."signatureId" AND seen."bugId" = t."bugId"
            AND ${visibleDerivedSql(actor, "seen")})
        WHERE t."bugId" = ${bugId} AND NOT t.removed
        ORDER BY o.id`,
  );
  const placeOf = ({ role }: BugSignature): number => SIGNATURE_ROLES.indexOf(role);
  return signatures.sort((a, b) => placeOf(a) - placeOf(b));
}

/**
 * The bug's causes that a redacted log still shows. The templates are those of the log's own
 * lines, so they reveal nothing of a private text.
 */
export async function causesShownBy(db: Reader, bugId: number, log: string): Promise<string[]> {
  const causes = await db.bugSignature.findMany({
    where: { bugId, role: "cause", removed: false },
    select: { signatureId: true },
  });
  if (causes.length === 0) return [];
  const causeIds = new Set(causes.map(({ signatureId }) => signatureId));
  const errors = [...extractSignatures(log), ...selectLines(log)];
  const resolved = await lookUpSignatures(db, errors);
  const shown = errors.filter(({ hash }) => causeIds.has(resolved.get(hash)?.id ?? 0));
  return [...new Set(shown.map(({ template }) => template))];
}

/** Gives a backport or a clone its original's ties and roles. Call it after recording its report. */
export async function copyTies(tx: Transaction, fromBugId: number, toBugId: number): Promise<void> {
  await holdSignatures(tx);
  const ties = await tx.bugSignature.findMany({ where: { bugId: fromBugId } });
  const occurrences = await tx.occurrence.findMany({
    where: { bugId: { in: [fromBugId, toBugId] } },
    orderBy: { id: "asc" },
  });
  const keyOf = (row: (typeof occurrences)[number]): string =>
    `${row.signatureId} ${row.privateTo}`;
  const present = new Set(occurrences.filter(({ bugId }) => bugId === toBugId).map(keyOf));
  const copies = [];
  for (const occurrence of occurrences) {
    if (present.has(keyOf(occurrence))) continue;
    present.add(keyOf(occurrence));
    const { signatureId, originId, privateTo, sample } = occurrence;
    const place = { bugId: toBugId, kind: "copy", sourceId: fromBugId };
    copies.push({ ...place, signatureId, originId, privateTo, sample });
  }
  await insertRows(tx, "Occurrence", copies);
  await tx.bugSignature.deleteMany({
    where: { bugId: toBugId, signature: { bugs: { some: { bugId: fromBugId } } } },
  });
  await insertRows(
    tx,
    "BugSignature",
    ties.map((tie) => ({ ...tie, bugId: toBugId })),
  );
}
