import { withListedStreams } from "@/domain/verdicts/family";
import { compareStreams, streamOf } from "@/domain/versions/streams";
import { FIXED_RESOLUTIONS } from "@/domain/workflow/resolutions";
import { SIGNED_OFF_STATUSES } from "@/domain/workflow/workflow";
import { visibleBugs } from "@/server/access/visibility";
import type { ReadContext } from "@/server/platform/context";
import { loadOriginalFamilies } from "@/server/tracking/families/load-families";

const RECENT_FIXES = 500;

/**
 * Bugs that were found in this stream or an older one, are fixed in a newer one, and
 * have no bug for this stream. One for each family, among the most recently changed fixes.
 */
export async function findMissingBackports(
  context: ReadContext,
  productId: number,
  stream: string,
): Promise<number[]> {
  const { db, actor } = context;
  const pairs = await db.bug.groupBy({ by: ["version", "targetRelease"], where: { productId } });
  const named = (values: (string | null)[], isWanted: (order: number) => boolean): string[] =>
    [...new Set(values)].flatMap((value) =>
      value && streamOf(value) && isWanted(compareStreams(streamOf(value), stream)) ? value : [],
    );

  const fixes = await db.bug.findMany({
    where: {
      productId,
      version: {
        in: named(
          pairs.map((pair) => pair.version),
          (order) => order <= 0,
        ),
      },
      targetRelease: {
        in: named(
          pairs.map((pair) => pair.targetRelease),
          (order) => order > 0,
        ),
      },
      OR: [
        { status: { in: [...SIGNED_OFF_STATUSES] } },
        { resolution: { in: [...FIXED_RESOLUTIONS] } },
      ],
      ...visibleBugs(actor),
    },
    select: { id: true },
    orderBy: { updatedAt: "desc" },
    take: RECENT_FIXES,
  });
  const families = await loadOriginalFamilies(
    context,
    fixes.map(({ id }) => id),
  );
  const byFamily = new Map<number | undefined, number>();
  for (const [id, family] of families) {
    const isCovered = withListedStreams(family).some((member) => member.stream === stream);
    if (!isCovered && !byFamily.has(family[0]?.id)) byFamily.set(family[0]?.id, id);
  }
  return [...byFamily.values()];
}
