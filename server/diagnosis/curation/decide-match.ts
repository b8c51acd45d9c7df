import type { MatchDecision } from "@/contract/diagnose";
import { notFound } from "@/domain/errors";
import { requireStaff } from "@/domain/permissions/permissions";
import { type Context, inTransaction } from "@/server/platform/context";
import type { BugChange } from "@/server/tracking/bugs/change/bug-change";
import { changeBug } from "@/server/tracking/bugs/change/change-bug";
import { loadFamily } from "@/server/tracking/families/load-families";
import { publishEvidence } from "@/server/tracking/signatures/evidence-event";
import { CURATING, keepSelection, setTie } from "./curate-ties";

type Step = (change: BugChange, signatureId: number) => Promise<void>;

const STEPS: Record<MatchDecision["decision"], Step> = {
  tie: (change, signatureId) => setTie(change, signatureId, "cause"),
  "rule-out": (change, signatureId) => setTie(change, signatureId, null),
  allow,
};

/**
 * Remembers what a person says of a bug that a diagnosis listed. Either way the error is kept as a
 * selection is, so that the decision outlives a change of the algorithm.
 */
export async function decideMatch(
  context: Context,
  { bugId, text, decision }: MatchDecision,
): Promise<{ signatureId: number }> {
  requireStaff(context.actor, CURATING);
  const family = (await loadFamily(context, bugId)).map(({ id }) => id);
  if (family.length === 0) throw notFound(`Bug ${bugId}`);
  // Any member leads to the family, so one is enough to tie and all must be ruled out.
  const bugIds = decision === "tie" ? [bugId] : family.sort((a, b) => a - b);
  return inTransaction(context, async (inner) => {
    let signatureId = 0;
    for (const id of bugIds) {
      await changeBug(inner, id, async (change) => {
        signatureId = await keepSelection(change, text, null);
        await STEPS[decision](change, signatureId);
      });
    }
    return { signatureId };
  });
}

/** A tie that was removed gets its role back. One that was made only to rule the bug out goes. */
async function allow(change: BugChange, signatureId: number): Promise<void> {
  const { db } = change;
  const key = { bugId: change.bug.id, signatureId };
  const tie = await db.bugSignature.findUnique({ where: { bugId_signatureId: key } });
  if (tie && !tie.removed) return;
  const found = await db.occurrence.count({ where: { ...key, kind: { not: "selection" } } });
  if (tie && (tie.role !== "noise" || found > 0))
    return setTie(change, signatureId, tie.role, { restoring: true });
  await db.bugSignature.deleteMany({ where: key });
  await db.occurrence.deleteMany({ where: { ...key, kind: "selection" } });
  await publishEvidence(db, { signatureIds: [signatureId] });
}
