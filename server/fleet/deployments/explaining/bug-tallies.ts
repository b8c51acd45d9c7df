import type { Prisma, Transaction } from "@/server/platform/database/database";
import { addToBugTallies } from "@/server/platform/database/dialect/tally-writes";
import { keepEarliestVersions } from "./earliest-versions";
import type { DeploymentRow } from "./failure";
import { refreshImpact } from "./refresh-impact";

/** A deployment that a bug has come to explain, or no longer does. */
export interface HitChange {
  deployment: DeploymentRow;
  bugId: number;
  staffOnly: boolean;
  change: 1 | -1;
}

/** Keeps BugTally and BugImpact in step with the causes. */
export async function tallyHits(tx: Transaction, hits: readonly HitChange[]): Promise<void> {
  const sums = new Map<string, Prisma.BugTallyModel>();
  for (const { deployment, bugId, staffOnly, change } of hits) {
    const { at } = deployment;
    for (const facet of listFacets(deployment)) {
      const row = { bugId, staffOnly, ...facet };
      const key = JSON.stringify(row);
      const sum = sums.get(key) ?? { ...row, deployments: 0, firstAt: at, lastAt: at };
      sums.set(key, {
        ...row,
        deployments: sum.deployments + change,
        firstAt: at < sum.firstAt ? at : sum.firstAt,
        lastAt: at > sum.lastAt ? at : sum.lastAt,
      });
    }
  }
  const changed = [...sums.values()].filter(({ deployments }) => deployments !== 0);
  if (changed.length === 0) return;
  await addToBugTallies(tx, changed);
  const lessened = new Set(changed.flatMap((row) => (row.deployments < 0 ? row.bugId : [])));
  if (lessened.size > 0)
    await tx.bugTally.deleteMany({
      where: { bugId: { in: [...lessened] }, deployments: { lte: 0 } },
    });
  await followTallies(tx, changed);
}

/** Makes anew all that is derived from these tallies. */
export async function followTallies(
  tx: Transaction,
  changed: readonly { bugId: number }[],
): Promise<void> {
  const bugIds = [...new Set(changed.map(({ bugId }) => bugId))];
  await refreshImpact(tx, bugIds);
  await keepEarliestVersions(tx, bugIds);
}

type Facet = Pick<Prisma.BugTallyModel, "facet" | "value" | "version">;

function listFacets({ at, version, platform, job, cluster }: DeploymentRow): Facet[] {
  const facets: Facet[] = [
    { facet: "day", value: at.toISOString().slice(0, 10), version: "" },
    { facet: "version", value: version, version: "" },
    { facet: "platform", value: platform ?? "", version: "" },
    { facet: "job", value: job ?? "", version: "" },
    { facet: "cluster", value: cluster ?? "", version },
  ];
  return facets.filter(({ value }) => value !== "");
}
