import type { Dashboard } from "@/contract/dashboard";
import { queryRows, sql } from "@/server/platform/database/sql";
import type { Scope } from "./scope";

const HOUR = 3_600_000;
const SIGN_OFFS_TIMED = 200;

/** How QA has gone lately. Each count is of bugs, however often one was tested. */
export async function measureQuality({
  db,
  days,
  since,
  bugs,
  keepToBugs,
  narrow,
}: Scope): Promise<Dashboard["quality"]> {
  const day = since.toISOString().slice(0, 10);
  const [counts] = await queryRows<Record<"tested" | "verified" | "failed", number>>(
    db,
    sql`SELECT COUNT(DISTINCT v."bugId") AS tested,
          COUNT(DISTINCT CASE WHEN v.result = 'pass' THEN v."bugId" END) AS verified,
          COUNT(DISTINCT CASE WHEN v.result = 'fail' THEN v."bugId" END) AS failed
        FROM "Verification" v ${keepToBugs(sql`v."bugId"`)} WHERE v.at >= ${since}`,
  );
  const signOffs = await db.bug.findMany({
    where: { verifiedAt: { gte: since }, readyAt: { not: null }, ...bugs },
    select: { verifiedAt: true, readyAt: true },
    orderBy: { verifiedAt: "desc" },
    take: SIGN_OFFS_TIMED,
  });
  const [verified, failed] = [`verified:>=${day}`, `failed-qa:>=${day}`];
  return {
    days,
    tested: { count: counts?.tested ?? 0, query: narrow(`${verified} OR ${failed}`) },
    verified: { count: counts?.verified ?? 0, query: narrow(verified) },
    failed: { count: counts?.failed ?? 0, query: narrow(failed) },
    hoursToVerify: median(
      signOffs.map(
        ({ verifiedAt, readyAt }) => Math.max(0, Number(verifiedAt) - Number(readyAt)) / HOUR,
      ),
    ),
  };
}

function median(values: number[]): number | null {
  const sorted = values.toSorted((one, other) => one - other);
  const [low, high] = [
    sorted[Math.ceil(sorted.length / 2) - 1],
    sorted[Math.floor(sorted.length / 2)],
  ];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}
