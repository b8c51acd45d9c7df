import type { PatternPreview, Signature } from "@/contract/signatures";
import { refused } from "@/domain/errors";
import { requireStaff } from "@/domain/permissions/permissions";
import { redact } from "@/domain/redaction/redact";
import type { Context, ReadContext } from "@/server/platform/context";
import { enqueueJob } from "@/server/platform/jobs/enqueue-job";
import { publishEvidence } from "@/server/tracking/signatures/evidence-event";
import { MUTE_JOB } from "./follow-mute";
import { findVisibleSignature, getSignature } from "./get-signature";
import { matchPattern, type PatternMatch } from "./match-pattern";
import { findMerged, mergeSignatures, undoMerge } from "./merge-signatures";

const CURATING = "curate signatures";
const MOST_MERGED_BY_A_PATTERN = 100;

export async function mergeSignature(
  context: Context,
  { id, into }: { id: number; into: number },
): Promise<Signature> {
  requireStaff(context.actor, CURATING);
  return getSignature(context, await context.db.write((tx) => mergeSignatures(tx, id, into)));
}

export async function unmergeSignature(context: Context, id: number): Promise<Signature> {
  requireStaff(context.actor, CURATING);
  await context.db.write((tx) => undoMerge(tx, id));
  return getSignature(context, id);
}

/** `updateSignature` would follow the merge, and change the one that is left. */
export async function updateMergedSignature(
  context: Context,
  { id, ...data }: { id: number; muted?: boolean; pattern?: null },
): Promise<Signature> {
  requireStaff(context.actor, CURATING);
  await context.db.write(async (tx) => {
    await findMerged(tx, id);
    await tx.signature.update({ where: { id }, data });
    await publishEvidence(tx, { signatureIds: [id] });
  });
  return getSignature(context, id);
}

/** Saving a pattern merges what its preview lists. Removing it leaves those merges as they are. */
export async function updateSignature(
  context: Context,
  { muted, pattern, ...input }: { id: number; muted?: boolean; pattern?: string | null },
): Promise<Signature> {
  requireStaff(context.actor, CURATING);
  const { id } = await findVisibleSignature(context, input.id);
  const matched = pattern ? await matchOthers(context, id, pattern) : [];
  if (matched.length > MOST_MERGED_BY_A_PATTERN) {
    throw refused(
      "PATTERN_TOO_BROAD",
      `The pattern matches ${matched.length} signatures, and may merge at most ${MOST_MERGED_BY_A_PATTERN}. Make it more specific.`,
    );
  }
  await context.db.write(async (tx) => {
    await tx.signature.update({ where: { id }, data: { muted, pattern } });
    if (muted !== undefined) {
      await enqueueJob(tx, MUTE_JOB, { signatureId: id });
      await publishEvidence(tx, { signatureIds: [id] });
    }
    for (const other of matched) await mergeSignatures(tx, other.id, id);
  });
  return getSignature(context, id);
}

export async function previewPattern(
  context: ReadContext,
  input: { id: number; pattern: string },
): Promise<PatternPreview> {
  requireStaff(context.actor, CURATING);
  const { id } = await findVisibleSignature(context, input.id);
  const matched = await matchOthers(context, id, input.pattern);
  const listed = matched.slice(0, MOST_MERGED_BY_A_PATTERN);
  const counts = await context.db.bugSignature.groupBy({
    by: ["signatureId"],
    where: { signatureId: { in: listed.map((other) => other.id) }, removed: false },
    _count: true,
  });
  const bugs = new Map(counts.map(({ signatureId, _count }) => [signatureId, _count]));
  return {
    items: listed.map((other) => ({ ...other, bugs: bugs.get(other.id) ?? 0 })),
    total: matched.length,
  };
}

async function matchOthers(
  { db }: ReadContext,
  id: number,
  pattern: string,
): Promise<PatternMatch[]> {
  if (redact(pattern).findings.length > 0) {
    throw refused(
      "PATTERN_HOLDS_SECRET",
      "The pattern seems to hold a credential. Errors are redacted before they are matched, so leave it out.",
    );
  }
  return (await matchPattern(db, pattern)).filter((other) => other.id !== id);
}
