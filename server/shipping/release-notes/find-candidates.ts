import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { Level, Resolution, Status } from "@/domain/bugs/vocabulary";
import { isBeforeOrigin } from "@/domain/exposure/origin";
import { isAtLeast } from "@/domain/versions/compare-builds";
import type { Lineage } from "@/domain/versions/lineage";
import { splitBuilds } from "@/domain/versions/parse-build";
import { compareStreams, streamOf } from "@/domain/versions/streams";
import { FIXED_RESOLUTIONS, isFixed } from "@/domain/workflow/resolutions";
import { visibleBugsSql } from "@/server/access/visibility";
import type { Reader } from "@/server/platform/database/database";
import { isIn, sql } from "@/server/platform/database/sql";
import { inBatches } from "@/server/platform/in-batches";
import { queryAside } from "@/server/platform/threads/query-aside";

/** The fault is real, and stays. */
const LEFT_UNFIXED: Resolution[] = ["WONTFIX", "CANTFIX", "DEFERRED", "UPSTREAM"];
const ROWS_IN_A_TURN = 5000;

interface Row {
  id: number;
  status: Status;
  resolution: Resolution | null;
  severity: Level;
  version: string | null;
  introducedIn: string | null;
  targetRelease: string | null;
  fixedIn: string | null;
  shippedIn: string | null;
  workarounds: number;
}

/** The public bugs that may have been fixed between two versions, and those that the later may have. */
export async function findCandidates(
  db: Reader,
  productId: number,
  { from, to }: { from: string; to: string },
  lineage: Lineage,
): Promise<{ fixes: Set<number>; issues: Set<number> }> {
  const rows = await queryAside<Row>(
    db,
    sql`SELECT b.id, b.status, b.resolution, b.severity, b.version, b."targetRelease", b."fixedIn",
          b."shippedIn", b."introducedIn",
          (SELECT count(r.workaround) FROM "Report" r WHERE r."bugId" = b.id) AS workarounds
        FROM "Bug" b WHERE b."productId" = ${productId} AND ${visibleBugsSql(null, "b")}
          AND (b.resolution IS NULL
            OR ${isIn(sql`b.resolution`, [...FIXED_RESOLUTIONS, ...LEFT_UNFIXED])})`,
  );
  const [first, last] = [streamOf(from), streamOf(to)];
  const isBetween = remember((name) =>
    [name, ...splitBuilds(name)].some((build) => {
      const stream = streamOf(build);
      if (!stream || !first || !last) return lineage.find(build) !== undefined;
      return compareStreams(stream, first) >= 0 && compareStreams(stream, last) <= 0;
    }),
  );
  const isReached = remember((name) => {
    const stream = streamOf(name);
    const byStream = stream !== null && last !== null && compareStreams(stream, last) <= 0;
    return lineage.holds(to, name) === true || (isAtLeast(to, name) ?? byStream);
  });
  const isIntroduced = remember(
    (list) => !isBeforeOrigin(to, { versions: splitBuilds(list), assumed: false }, lineage),
  );
  const hasBegun = ({ introducedIn, version, targetRelease }: Row): boolean =>
    introducedIn ? isIntroduced(introducedIn) : isReached(version ?? targetRelease);
  const isOlder = remember((name) => compareStreams(streamOf(name) ?? last, first) < 0);

  const [fixes, issues] = [new Set<number>(), new Set<number>()];
  for (const batch of inBatches(rows, ROWS_IN_A_TURN)) {
    for (const bug of batch) {
      const placed = [bug.targetRelease, bug.fixedIn, bug.shippedIn];
      if (isFixed(bug) && placed.some(isBetween)) fixes.add(bug.id);
      const isLongFixed = isFixed(bug) && !fixes.has(bug.id) && placed.some(isOlder);
      if (isWorthNoting(bug) && !isLongFixed && hasBegun(bug)) issues.add(bug.id);
    }
    await yieldToOthers();
  }
  return { fixes, issues };
}

function isWorthNoting({ workarounds, severity, resolution }: Row): boolean {
  const isDeclined = resolution !== null && LEFT_UNFIXED.includes(resolution);
  return workarounds > 0 || (!isDeclined && (severity === "urgent" || severity === "high"));
}

/** Thousands of bugs share a few versions. */
function remember(test: (name: string) => boolean): (name: string | null) => boolean {
  const answers = new Map<string, boolean>();
  return (name) => {
    if (name === null) return false;
    if (!answers.has(name)) answers.set(name, test(name));
    return answers.get(name) === true;
  };
}
