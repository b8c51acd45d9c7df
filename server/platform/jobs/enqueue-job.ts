import type { Prisma, Transaction } from "../database/database";
import { wakeRunner } from "./wake";

/**
 * Queues work as part of the caller's change: if that rolls back, so does the job. `kind` names a
 * handler in server/job-handlers.ts. The payload is stored, so pass ids, not secrets.
 */
export async function enqueueJob(
  tx: Transaction,
  kind: string,
  payload: Prisma.InputJsonValue,
  { runAt = new Date() }: { runAt?: Date } = {},
): Promise<void> {
  await tx.job.createMany({ data: [{ kind, payload, runAt }] });
  wakeRunner();
}
