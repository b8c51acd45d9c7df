import { Gauge } from "prom-client";
import type { Database } from "../database/database";
import { registry } from "../metrics";

/** Counts the queue at each scrape. Every replica reports the same queue. */
export function collectJobMetrics(db: Database): void {
  new Gauge({
    name: "fixline_jobs",
    help: "Jobs in the queue.",
    labelNames: ["state"] as const,
    registers: [registry],
    async collect() {
      const now = new Date();
      const states = {
        due: { failedAt: null, runAt: { lte: now } },
        scheduled: { failedAt: null, runAt: { gt: now } },
        failed: { failedAt: { not: null } },
      };
      try {
        for (const [state, where] of Object.entries(states)) {
          this.set({ state }, await db.job.count({ where }));
        }
      } catch {
        // The other metrics matter most when the database is down, and one of them says that it is.
        this.reset();
      }
    },
  });
}
