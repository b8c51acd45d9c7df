import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "./database/database";
import { log } from "./log";
import { databaseUp } from "./metrics";

const INTERVAL_MS = 1000;
const PATIENCE_MS = 3000;

export interface DatabaseWatch {
  /** What the last probe found. */
  isLost(): boolean;
  /** Whether the database answers now. */
  probe(): Promise<boolean>;
  stop(): void;
}

/** Notices an outage, so that pages get a 503 in place of failing half-way through rendering. */
export function watchDatabase(db: Database): DatabaseWatch {
  let lost = false;
  let query: Promise<unknown> | undefined;

  async function probe(): Promise<boolean> {
    // Probes share a query, so that they do not pile up on a connection that hangs.
    query ??= db.$queryRaw`SELECT 1`
      .then(
        () => null,
        (error: unknown) => error,
      )
      .finally(() => (query = undefined));
    const timeout = sleep(PATIENCE_MS, "no answer in time", { ref: false });
    const err = await Promise.race([query, timeout]);

    if (err && !lost) log.error({ err }, "the database is unreachable");
    if (!err && lost) log.info("the database is back");
    lost = Boolean(err);
    databaseUp.set(lost ? 0 : 1);
    return !lost;
  }

  databaseUp.set(1);
  // A file on this machine does not come and go as a network does.
  const timer = db.engine === "sqlite" ? undefined : setInterval(probe, INTERVAL_MS).unref();
  return { isLost: () => lost, probe, stop: () => clearInterval(timer) };
}
