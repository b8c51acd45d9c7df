import type { Database } from "../database/database";
import { explainOutage } from "../database/dialect/driver-errors";
import { log } from "../log";
import type { JobHandlers } from "./job-handler";
import { claimJob } from "./lease";
import { runJob } from "./run-job";
import { setWakeListener } from "./wake";

/** Each kind has its own slots, so that a hanging mail server holds up nothing but mail. */
export const SLOTS_OF_A_KIND = 4;
/** Time for the transaction that queued a job to commit, and for its answer to leave. */
const WAKE_DELAY_MS = 50;

export interface JobRunner {
  /** Takes no more jobs, and resolves once those in hand have ended. */
  stop(): Promise<void>;
}

/** When idle, it costs one indexed query for each `pollMs`. */
export function startJobRunner(
  db: Database,
  handlers: JobHandlers,
  { pollMs = 2000, leaseMs = 30_000 } = {},
): JobRunner {
  const running = new Map<Promise<void>, string>();
  let claiming: Promise<void> | undefined;
  let waking: NodeJS.Timeout | undefined;
  let stopped = false;

  function hasFreeSlot(kind: string): boolean {
    return [...running.values()].filter((other) => other === kind).length < SLOTS_OF_A_KIND;
  }

  async function claimDueJobs(): Promise<void> {
    while (!stopped) {
      const lease = await claimJob(db, Object.keys(handlers).filter(hasFreeSlot), leaseMs);
      if (!lease) return;
      const job = runJob(db, handlers, lease, leaseMs)
        .catch(report)
        .finally(() => {
          running.delete(job);
          poll();
        });
      running.set(job, lease.kind);
    }
  }

  function poll(): void {
    claiming ??= claimDueJobs()
      .catch(report)
      .finally(() => (claiming = undefined));
  }

  function wake(): void {
    waking ??= setTimeout(() => {
      waking = undefined;
      poll();
    }, WAKE_DELAY_MS);
  }

  const poller = setInterval(poll, pollMs);
  setWakeListener(wake);
  poll();

  return {
    async stop() {
      stopped = true;
      clearInterval(poller);
      setWakeListener(undefined);
      await claiming;
      await Promise.all(running.keys());
    },
  };
}

function report(err: unknown): void {
  // An outage would be reported at every poll, and the requests that it fails report it already.
  log[explainOutage(err) ? "debug" : "error"]({ err }, "the job runner could not use the database");
}
