import { isDeepStrictEqual } from "node:util";
import { dayOf } from "@/domain/days";
import { noteCluster } from "@/server/fleet/clusters/note-cluster";
import type { Prisma, Transaction } from "@/server/platform/database/database";
import type { DeploymentRow, ExplainedFailure } from "../explaining/failure";
import { moveCauses, replaceCauses } from "../explaining/store-causes";
import { countPrinted } from "./count-printed";
import type { Run } from "./read-run";
import { type Failure, storeErrors } from "./store-failure";

/** What a sender says of a run. What it leaves out stays as it was. */
export type Facts = Pick<DeploymentRow, "productId" | "version" | "outcome" | "sample"> &
  Partial<Omit<Prisma.DeploymentCreateManyInput, "id" | "at">> & { at?: Date };

/** Adds a deployment, or brings the one with its address up to date: a job may be run again. */
export async function storeDeployment(
  tx: Transaction,
  facts: Facts,
  run: Run & Failure,
): Promise<{ id: number; explained: ExplainedFailure[]; wasRegression: boolean }> {
  const { productId, url, outcome } = facts;
  const earlier = url
    ? await tx.deployment.findUnique({ where: { productId_url: { productId, url } } })
    : null;
  const isRepeat = earlier?.outcome === outcome;
  const now = new Date();
  const data = { ...(!isRepeat && { at: now, day: dayOf(now) }), ...facts };
  const deployment = earlier
    ? await tx.deployment.update({ where: { id: earlier.id }, data })
    : await tx.deployment.create({ data: { at: now, day: dayOf(now), ...facts } });
  if (deployment.cluster) {
    const { cluster: name, platform, at, sample } = deployment;
    // A failed upgrade may have left the cluster on either version.
    const version = outcome === "failed" && deployment.kind === "upgrade" ? null : facts.version;
    await noteCluster(tx, { name, productId, version, platform, at, sample, source: "deployment" });
  }
  const { id } = deployment;
  const regressions = { deploymentId: id, regression: true };
  const wasRegression = isRepeat && (await tx.deploymentCause.count({ where: regressions })) > 0;
  if (isRepeat && outcome === "failed" && run.errors.length === 0) {
    // Sent without its logs, it keeps its errors.
    if (!isDeepStrictEqual(earlier, deployment)) await moveCauses(tx, earlier, deployment);
    return { id, explained: [], wasRegression };
  }
  if (earlier) await tx.deploymentError.deleteMany({ where: { deploymentId: earlier.id } });
  if (!isRepeat) await countPrinted(tx, run.printed, outcome);
  const explained = outcome === "failed" ? await storeErrors(tx, deployment, run) : [];
  await replaceCauses(tx, earlier ? [earlier] : [], explained);
  return { id, explained, wasRegression };
}
