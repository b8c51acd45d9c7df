import type { Status } from "@/domain/bugs/vocabulary";
import { isFixed } from "@/domain/workflow/resolutions";
import { SIGNED_OFF_STATUSES } from "@/domain/workflow/workflow";
import type { ImportedBug } from "./imported-bug";

/** The columns that the workflow would have set, had the bug made its way here. */
export interface Milestones {
  readyAt: Date | null;
  verifiedAt: Date | null;
  closedAt: Date | null;
  failedQa: boolean;
}

export function arrivesVerified({ status = "NEW", resolution }: ImportedBug): boolean {
  return SIGNED_OFF_STATUSES.includes(status) || resolution === "ERRATA";
}

export function arrivesFixed({ status = "NEW", resolution = null }: ImportedBug): boolean {
  return isFixed({ status, resolution });
}

/** When a change happened that the source gives no time for: no later than its last known one. */
export function findLatestTime(bug: ImportedBug, now: Date): Date {
  return new Date(
    bug.closedAt ?? bug.updatedAt ?? bug.comments?.at(-1)?.createdAt ?? bug.createdAt ?? now,
  );
}

export function findMilestones(bug: ImportedBug, now: Date): Milestones {
  const latest = findLatestTime(bug, now);
  const entered = (status: Status) =>
    bug.history?.findLast(({ field, to }) => field === "status" && to === status)?.at;
  const ready = entered("ON_QA") ?? (bug.status === "ON_QA" ? latest : undefined);
  const pass = bug.verifications?.findLast(({ result }) => result === "pass");
  return {
    readyAt: ready ? new Date(ready) : null,
    verifiedAt: pass && arrivesFixed(bug) ? new Date(pass.at ?? latest) : null,
    closedAt:
      bug.status === "CLOSED" ? new Date(bug.closedAt ?? entered("CLOSED") ?? latest) : null,
    failedQa: bug.verifications?.at(-1)?.result === "fail",
  };
}
