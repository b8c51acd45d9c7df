import type { List, Paging } from "@/contract/common";
import type { FailedJob } from "@/contract/installation";
import { notFound } from "@/domain/errors";
import { requireAdmin } from "@/domain/permissions/permissions";
import { pageOf, pageWindow } from "@/server/api/paging";
import type { Context } from "@/server/platform/context";
import { wakeRunner } from "@/server/platform/jobs/wake";

// Those that will be tried again count too: an admin wants to know before the last try.
const FAILED = { lastError: { not: null } };

export async function listFailedJobs(
  { db, actor }: Context,
  paging: Paging,
): Promise<List<FailedJob>> {
  requireAdmin(actor, "see failed jobs");
  const rows = await db.job.findMany({
    where: FAILED,
    orderBy: { id: "desc" },
    ...pageWindow(paging),
  });
  const jobs = rows.map(({ id, kind, lastError, attempts, createdAt, failedAt, runAt }) => ({
    id,
    kind,
    error: lastError ?? "",
    attempts,
    createdAt: createdAt.toISOString(),
    nextTryAt: failedAt ? null : runAt.toISOString(),
  }));
  return pageOf(jobs, await db.job.count({ where: FAILED }), paging);
}

/** Without an id, every failed job. One that was given up gets all its tries anew. */
export async function retryJobs({ db, actor }: Context, id?: number): Promise<{ count: number }> {
  requireAdmin(actor, "retry jobs");
  const retried = await db.write(async (tx) => {
    await tx.job.updateMany({
      where: { id, failedAt: { not: null } },
      data: { attempts: 0, failedAt: null },
    });
    return tx.job.updateMany({ where: { id, ...FAILED }, data: { runAt: new Date() } });
  });
  if (id && retried.count === 0) throw notFound(`Failed job ${id}`);
  wakeRunner();
  return retried;
}

export async function discardJob({ db, actor }: Context, id: number): Promise<void> {
  requireAdmin(actor, "discard jobs");
  const { count } = await db.write((tx) => tx.job.deleteMany({ where: { id, ...FAILED } }));
  if (count === 0) throw notFound(`Failed job ${id}`);
}
