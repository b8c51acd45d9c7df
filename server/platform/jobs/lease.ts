import { messageOf } from "@/domain/errors";
import type { Database } from "../database/database";
import { scrubUrls } from "../log";

/*
 * A lease is the job's own `runAt`, pushed into the future: if its holder dies, the job simply
 * falls due again. `attempts` says whose lease it is, so a holder that was only slow finds that it
 * can no longer renew, finish or fail the job.
 */

export const MAX_ATTEMPTS = 10;
const FIRST_DELAY_MS = 10_000;
const LONGEST_DELAY_MS = 6 * 3_600_000;
const CANDIDATES = 8;

export interface Lease {
  id: number;
  kind: string;
  payload: unknown;
  attempts: number;
}

/** Other kinds are left alone: during an upgrade they are a newer replica's. */
export async function claimJob(
  db: Database,
  kinds: string[],
  leaseMs: number,
): Promise<Lease | null> {
  const due = { failedAt: null, runAt: { lte: new Date() } };
  const candidates = await db.job.findMany({
    where: { ...due, kind: { in: kinds } },
    select: { id: true, kind: true, payload: true, attempts: true },
    orderBy: { runAt: "asc" },
    take: CANDIDATES,
  });
  for (const job of candidates) {
    const attempts = job.attempts + 1;
    const { count } = await db.job.updateMany({
      where: { ...due, ...heldBy(job) },
      data: { attempts, runAt: fromNow(leaseMs), lastError: null },
    });
    if (count === 1) return { ...job, attempts };
  }
  return null;
}

export async function renewLease(db: Database, lease: Lease, leaseMs: number): Promise<void> {
  await db.job.updateMany({ where: heldBy(lease), data: { runAt: fromNow(leaseMs) } });
}

export async function finishJob(db: Database, lease: Lease): Promise<void> {
  await db.job.deleteMany({ where: heldBy(lease) });
}

/** Puts the job off, three times as long as the time before, or gives it up after the last try. */
export async function failJob(db: Database, lease: Lease, error: unknown): Promise<void> {
  const delay = Math.min(FIRST_DELAY_MS * 3 ** (lease.attempts - 1), LONGEST_DELAY_MS);
  await db.job.updateMany({
    where: heldBy(lease),
    data: {
      lastError: scrubUrls(messageOf(error).slice(0, 1000)).replaceAll("\0", ""),
      runAt: fromNow(delay),
      failedAt: lease.attempts >= MAX_ATTEMPTS ? new Date() : null,
    },
  });
}

function heldBy({ id, attempts }: Lease): { id: number; attempts: number } {
  return { id, attempts };
}

function fromNow(ms: number): Date {
  return new Date(Date.now() + ms);
}
