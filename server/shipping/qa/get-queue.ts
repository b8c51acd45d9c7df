import type { Queue, QueueFilter } from "@/contract/qa";
import { NONE } from "@/domain/query/fields";
import { readyForQuery } from "@/domain/query/ready-for-query";
import { sortNewestFirst } from "@/domain/versions/sort-versions";
import { visibleBugs } from "@/server/access/visibility";
import type { ReadContext } from "@/server/platform/context";
import { queryRows, sql } from "@/server/platform/database/sql";
import type { FixState } from "@/server/tracking/fixes/load-fix-record";
import { withoutOutdatedBuilds } from "@/server/tracking/fixes/without-outdated-builds";
import { compileQuery } from "@/server/tracking/search/compile-query";
import { loadRows } from "@/server/tracking/search/load-rows";
import { SEVERITY } from "@/server/tracking/search/order-sql";

const QUEUE_LENGTH = 100;

type Waiting = FixState & { readyAt: Date | null };

export async function getQueue(
  context: ReadContext,
  { scope, build }: QueueFilter,
): Promise<Queue> {
  const { db, actor } = context;
  const { where } = await compileQuery(context, readyForQuery(scope === "mine" ? actor : null));
  const all = await withoutOutdatedBuilds(
    db,
    await queryRows<Waiting>(
      db,
      sql`SELECT b.id, b.status, b.resolution, b."fixedIn", b."readyAt" FROM "Bug" b WHERE ${where}
          ORDER BY ${SEVERITY.key} DESC, COALESCE(b."readyAt", b."createdAt"), b.id`,
    ),
  );
  const waiting = all.filter(({ fixedIn }) => build === undefined || (fixedIn ?? NONE) === build);
  const first = new Map(waiting.slice(0, QUEUE_LENGTH).map((bug) => [bug.id, bug]));
  const rows = await loadRows(context, [...first.keys()]);
  const ready = await db.bug.count({ where: { status: "ON_QA", ...visibleBugs(actor) } });
  return {
    items: rows.map((row) => ({
      ...row,
      fixedIn: first.get(row.id)?.fixedIn ?? null,
      waitingSince: first.get(row.id)?.readyAt?.toISOString() ?? row.createdAt,
    })),
    total: waiting.length,
    elsewhere: Math.max(ready - waiting.length, 0),
    builds: countByBuild(all),
  };
}

function countByBuild(bugs: Waiting[]): Queue["builds"] {
  const counts = new Map<string | null, number>();
  for (const { fixedIn } of bugs) counts.set(fixedIn, (counts.get(fixedIn) ?? 0) + 1);
  const builds = Array.from(counts, ([build, count]) => ({ build, count }));
  return sortNewestFirst(builds, ({ build }) => build ?? "");
}
