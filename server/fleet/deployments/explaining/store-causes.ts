import type { Prisma, Transaction } from "@/server/platform/database/database";
import { insertRows } from "@/server/platform/database/dialect/insert-rows";
import { publishEvidence } from "@/server/tracking/signatures/evidence-event";
import { type HitChange, tallyHits } from "./bug-tallies";
import type { DeploymentRow, ExplainedFailure } from "./failure";

export type CauseRow = Prisma.DeploymentCauseModel;

export function toCauseRows({ deployment, causes }: ExplainedFailure): CauseRow[] {
  return causes.map(({ signatureId, match }, position) => ({
    deploymentId: deployment.id,
    position,
    signatureId,
    bugId: match?.bugId ?? null,
    staffOnly: match?.staffOnly ?? false,
    regression: Boolean(match?.regressedId),
    productId: deployment.productId,
    at: deployment.at,
  }));
}

/** Replaces the causes that `before` had, and moves the bugs' totals to match. */
export async function replaceCauses(
  tx: Transaction,
  before: readonly DeploymentRow[],
  after: readonly ExplainedFailure[],
): Promise<void> {
  const where = { deploymentId: { in: before.map(({ id }) => id) } };
  const old = before.length > 0 ? await tx.deploymentCause.findMany({ where }) : [];
  if (old.length > 0) await tx.deploymentCause.deleteMany({ where });
  const rows = after.flatMap(toCauseRows);
  await insertRows(tx, "DeploymentCause", rows);
  const explained = after.map(({ deployment }) => deployment);
  await tallyHits(tx, [...listHits(old, before, -1), ...listHits(rows, explained, 1)]);
}

/** For a failure whose facts were corrected. Another version may have another verdict. */
export async function moveCauses(
  tx: Transaction,
  before: DeploymentRow,
  after: DeploymentRow,
): Promise<void> {
  const where = { deploymentId: after.id };
  const causes = await tx.deploymentCause.findMany({ where });
  await tx.deploymentCause.updateMany({ where, data: { at: after.at } });
  await tallyHits(tx, [...listHits(causes, [before], -1), ...listHits(causes, [after], 1)]);
  await publishEvidence(tx, { deploymentIds: [after.id] });
}

function listHits(
  causes: readonly CauseRow[],
  deployments: readonly DeploymentRow[],
  change: HitChange["change"],
): HitChange[] {
  const byId = new Map(deployments.map((deployment) => [deployment.id, deployment]));
  return causes.flatMap(({ deploymentId, bugId, staffOnly }) => {
    const deployment = byId.get(deploymentId);
    return deployment && bugId !== null ? { deployment, bugId, staffOnly, change } : [];
  });
}
