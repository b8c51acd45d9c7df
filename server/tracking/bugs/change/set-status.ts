import { type Resolution, type Status, STATUSES } from "@/domain/bugs/vocabulary";
import { personIdOf } from "@/domain/permissions/actor";
import { isStaffRole, requirePerson } from "@/domain/permissions/permissions";
import {
  advisoriesToLeave,
  followStatus,
  isSetback,
  type StatusChange,
} from "@/domain/workflow/milestones";
import { WORKFLOW, WORKING_STATUSES } from "@/domain/workflow/workflow";
import { findAccountOf, unlessDeactivated } from "@/server/access/people/find-account";
import type { BugChange } from "./bug-change";
import { outdateFix } from "./outdate-fix";
import { leaveAdvisories } from "./set-advisories";
import { setPerson } from "./set-people";

interface Cause extends Pick<StatusChange, "verification"> {
  resolution?: Resolution | null;
}

/** Sets the status with all that follows from it. The caller has asked the workflow first. */
export async function setStatus(change: BugChange, to: Status, cause: Cause = {}): Promise<void> {
  const { db, bug, at } = change;
  const from = bug.status;
  const setback = isSetback(from, { to, ...cause });
  const assigneeId =
    to === "ASSIGNED" ? await chooseAssignee(change, setback, cause) : bug.assigneeId;
  enterStatus(change, to === "ASSIGNED" && assigneeId === null ? "NEW" : to, cause);
  await setPerson(change, "assignee", assigneeId);
  // With a QA contact who has left, it would be in nobody's queue.
  if (to === "ON_QA")
    await setPerson(change, "qaContact", await unlessDeactivated(db, bug.qaContactId));
  if (setback) {
    change.set("shippedIn", null);
    await outdateFix(db, bug.id, at);
  }
  await leaveAdvisories([change], advisoriesToLeave(from, to));
}

/** The part of that which is in the bug's own row. */
export function enterStatus(
  change: BugChange,
  to: Status,
  { resolution = null, verification }: Cause = {},
): void {
  const { bug, at } = change;
  const { failedQa, ...times } = followStatus(bug.status, { to, at, verification });
  change.set("status", to);
  change.set("resolution", resolution);
  if (failedQa !== undefined) change.set("failedQa", failedQa);
  change.setQuietly(times);
}

/** Whoever starts work takes the bug. Whoever fails or reopens it does not. */
async function chooseAssignee(
  change: BugChange,
  setback: boolean,
  { verification }: Cause,
): Promise<number | null> {
  const { db, actor, bug } = change;
  const assigneeId = await unlessDeactivated(db, bug.assigneeId);
  if (assigneeId !== null) return assigneeId;
  if (setback) return verification ? findWhoHandedOver(change) : null;
  requirePerson(actor, "take a bug that has no assignee");
  return actor.id;
}

/** Who last brought the bug to QA, if they can take it back: not a machine, nor a reporter. */
async function findWhoHandedOver({ db, bug, actor }: BugChange): Promise<number | null> {
  const handover = await db.history.findFirst({
    where: {
      bugId: bug.id,
      field: "status",
      to: { in: STATUSES.filter((status) => WORKFLOW[status].verifiable) },
      // A tester who reopens a bug to test it again has handed over no fix.
      OR: [{ from: { in: [...WORKING_STATUSES] } }, { byId: { not: personIdOf(actor) ?? 0 } }],
    },
    orderBy: [{ at: "desc" }, { id: "desc" }],
    select: { byId: true },
  });
  if (!handover) return null;
  const account = await findAccountOf(db, handover.byId);
  return account?.active && isStaffRole(account.role) ? handover.byId : null;
}
