import { ALGORITHM_VERSION } from "@/domain/signatures/hash-template";
import { signatureOfSelection } from "@/domain/signatures/signature-of-selection";
import type { Transaction } from "@/server/platform/database/database";
import { isIn, queryRows, sql } from "@/server/platform/database/sql";
import {
  MAX_SIGNATURES_OF_A_TEXT,
  type PreparedText,
  storeSignatures,
} from "@/server/tracking/signatures/record-signatures";
import { type FoundError, lookUpHashes } from "@/server/tracking/signatures/resolve-signatures";
import { holdSignatures } from "@/server/tracking/signatures/signature-locks";
import { type Choice, isCuratedSql, passOnChoice } from "./choices";

/** An occurrence of an error about which someone has decided, on this bug or on all. */
interface Chosen extends Choice, FoundError {
  kind: string;
  sourceId: number;
  originId: number;
  isTieCurated: boolean;
  isSignatureCurated: boolean;
}

/**
 * Replaces what these texts gave before. A choice passes to the error that the same lines give
 * now; where they give none, an error that someone gave a role stays.
 */
export async function storeReread(tx: Transaction, texts: PreparedText[]): Promise<void> {
  if (texts.length === 0) return;
  await holdSignatures(tx);
  const chosen = await loadChosen(tx, [...new Set(texts.map(({ bugId }) => bugId))]);
  const heirs = new Map<Chosen, FoundError>();
  const completed = texts.map((text) => {
    const kept = [];
    for (const old of chosen.filter((occurrence) => standsIn(occurrence, text))) {
      const heir = findHeir(old, text.signatures);
      if (heir) heirs.set(old, heir);
      else if (old.isTieCurated && !old.removed) kept.push({ ...old, noise: false });
    }
    const room = Math.max(0, MAX_SIGNATURES_OF_A_TEXT - kept.length);
    return { ...text, signatures: [...text.signatures.slice(0, room), ...kept] };
  });
  for (const [old, heir] of heirs) if (old.isSignatureCurated) await adopt(tx, old, heir);
  await storeSignatures(tx, completed);
  const stored = await lookUpHashes(tx, [...heirs.values()]);
  for (const [old, { hash }] of heirs) {
    const heir = stored.get(hash);
    if (heir && old.isTieCurated)
      await passOnChoice(tx, { ...old, removed: Boolean(old.removed) }, heir.id);
  }
}

function standsIn({ bugId, kind, sourceId }: Chosen, text: PreparedText): boolean {
  return bugId === text.bugId && kind === text.kind && sourceId === text.sourceId;
}

/** A record may now take more lines than its example has, or fewer. */
function findHeir(old: FoundError, found: readonly FoundError[]): FoundError | undefined {
  const hashNow = signatureOfSelection(old.example)?.hash;
  return (
    found.find(({ hash }) => hash === hashNow) ??
    found.find(({ example }) => example.includes(old.example) || old.example.includes(example))
  );
}

/** Leads a new hash to the old signature, and so to its mute, its merge and its pattern. */
async function adopt(tx: Transaction, { originId }: Chosen, heir: FoundError): Promise<void> {
  if ((await lookUpHashes(tx, [heir])).size > 0) return;
  await tx.signatureHash.createMany({
    data: { hash: heir.hash, algorithm: ALGORITHM_VERSION, signatureId: originId },
  });
}

function loadChosen(tx: Transaction, bugIds: number[]): Promise<Chosen[]> {
  return queryRows(
    tx,
    sql`SELECT o."bugId", o.kind, o."sourceId", o."originId", o.sample AS example,
          s.hash, s.template, t.role, t.removed,
          t.curated OR t.removed AS "isTieCurated", ${isCuratedSql("s")} AS "isSignatureCurated"
        FROM "Occurrence" o
        JOIN "BugSignature" t ON t."bugId" = o."bugId" AND t."signatureId" = o."signatureId"
        JOIN "Signature" s ON s.id = o."originId"
        WHERE ${isIn(sql`o."bugId"`, bugIds)} AND (t.curated OR t.removed OR ${isCuratedSql("s")})
        ORDER BY o.id`,
  );
}
