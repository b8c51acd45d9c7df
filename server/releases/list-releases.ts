import type { Release } from "@/contract/releases";
import { type BlockerState, type Status, STATUSES } from "@/domain/bugs/vocabulary";
import { formatFilter } from "@/domain/query/edit-query";
import { compareNames } from "@/domain/records";
import { compareStreams } from "@/domain/versions/streams";
import { isWorking, WORKING_STATUSES } from "@/domain/workflow/workflow";
import { visibleBugs } from "@/server/bugs/visibility";
import type { ReadContext } from "@/server/platform/context";

interface Tally {
  status: Status;
  blocker: BlockerState | null;
  _count: number;
}

const OPEN_BLOCKERS = `blocker:approved,proposed ${formatFilter("status", WORKING_STATUSES)}`;

/** Every target release that a visible bug names, by product and then newest first. */
export async function listReleases(
  { db, actor }: ReadContext,
  productId?: number,
): Promise<Release[]> {
  const products = await db.product.findMany({ where: { id: productId } });
  const tallies = await db.bug.groupBy({
    by: ["productId", "targetRelease", "status", "blocker"],
    where: { productId, targetRelease: { not: null }, ...visibleBugs(actor) },
    _count: true,
  });
  return products.sort(compareNames).flatMap((product) => {
    const byRelease = new Map<string, Tally[]>();
    for (const tally of tallies.filter((row) => row.productId === product.id)) {
      const name = tally.targetRelease ?? "";
      byRelease.set(name, [...(byRelease.get(name) ?? []), tally]);
    }
    return [...byRelease]
      .sort(([one], [other]) => compareStreams(other, one))
      .map(([name, rows]) => summarise(product.name, name, rows));
  });
}

function summarise(product: string, name: string, tallies: Tally[]): Release {
  const query = `${formatFilter("product", [product])} ${formatFilter("target", [name])}`;
  const count = (counts: (tally: Tally) => boolean): number =>
    tallies.filter(counts).reduce((sum, tally) => sum + tally._count, 0);
  return {
    product,
    name,
    all: { count: count(() => true), query },
    statuses: STATUSES.map((status) => ({
      status,
      count: count((tally) => tally.status === status),
      query: `${query} status:${status}`,
    })),
    blockers: {
      count: count(
        ({ status, blocker }) =>
          isWorking(status) && (blocker === "approved" || blocker === "proposed"),
      ),
      query: `${query} ${OPEN_BLOCKERS}`,
    },
  };
}
