import type { Reader } from "@/server/platform/database/database";
import { isIn, queryRows, raw, sql } from "@/server/platform/database/sql";
import { inBatches } from "@/server/platform/in-batches";

/** The first builds that hold each member's fix. */
export async function loadFirstBuilds(
  db: Reader,
  members: readonly { id: number }[],
): Promise<Map<number, string[]>> {
  const ids = new Set(members.map(({ id }) => id));
  const builds = new Map<number, string[]>();
  for (const batch of inBatches([...ids])) {
    const rows = await queryRows<{ bugId: number; name: string }>(
      db,
      sql`SELECT "bugId", name FROM "BuildBug" JOIN "Build" ON id = "buildId"
          WHERE ${isIn(raw('"bugId"'), batch)} AND "outdatedAt" IS NULL`,
    );
    for (const { bugId, name } of rows) builds.set(bugId, [...(builds.get(bugId) ?? []), name]);
  }
  return builds;
}
