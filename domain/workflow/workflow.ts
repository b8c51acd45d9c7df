import type { Status } from "@/domain/bugs/vocabulary";

/** What a person does next with a bug: a plain move, or a step that has a form of its own. */
type NextAction =
  | { kind: "move"; label: string; to: Status }
  | { kind: "verify" | "close" | "reopen"; label: string };

export interface WorkflowStep {
  label: string;
  /** Where a plain transition may lead. Only a passing verification signs a bug off. */
  to: readonly Status[];
  verifiable: boolean;
  next: NextAction;
}

/** Among these a bug may skip ahead or step back. */
export const WORKING_STATUSES = ["NEW", "ASSIGNED", "POST", "MODIFIED", "ON_QA"] as const;

/** Signed off, and not closed yet. */
export const SIGNED_OFF_STATUSES: readonly Status[] = ["VERIFIED", "RELEASE_PENDING"];
/** Named one by one, since an index finds "one of these" but not "any other". */
export const OPEN_STATUSES: readonly Status[] = [...WORKING_STATUSES, ...SIGNED_OFF_STATUSES];
const WORKING_OR_CLOSED = [...WORKING_STATUSES, "CLOSED"] as const;

/** The one table behind the buttons, the APIs, bulk edits and the diagram in the docs. */
export const WORKFLOW: Record<Status, WorkflowStep> = {
  NEW: {
    label: "New",
    to: WORKING_OR_CLOSED,
    verifiable: false,
    next: { kind: "move", label: "Start work", to: "ASSIGNED" },
  },
  ASSIGNED: {
    label: "In progress",
    to: WORKING_OR_CLOSED,
    verifiable: false,
    next: { kind: "move", label: "Send fix to review", to: "POST" },
  },
  POST: {
    label: "Fix in review",
    to: WORKING_OR_CLOSED,
    verifiable: false,
    next: { kind: "move", label: "Mark fix merged", to: "MODIFIED" },
  },
  MODIFIED: {
    label: "Fix merged",
    to: WORKING_OR_CLOSED,
    verifiable: true,
    next: { kind: "move", label: "Hand to QA", to: "ON_QA" },
  },
  ON_QA: {
    label: "Ready for QA",
    to: WORKING_OR_CLOSED,
    verifiable: true,
    next: { kind: "verify", label: "Verify" },
  },
  VERIFIED: {
    label: "Verified",
    to: [...WORKING_OR_CLOSED, "RELEASE_PENDING"],
    verifiable: false,
    next: { kind: "close", label: "Close" },
  },
  RELEASE_PENDING: {
    label: "Awaiting release",
    to: [...WORKING_OR_CLOSED, "VERIFIED"],
    verifiable: false,
    next: { kind: "close", label: "Close" },
  },
  CLOSED: {
    label: "Closed",
    to: WORKING_OR_CLOSED,
    verifiable: false,
    next: { kind: "reopen", label: "Reopen" },
  },
};

export function isWorking(status: Status): boolean {
  return (WORKING_STATUSES as readonly Status[]).includes(status);
}

/** Reopening needs a comment, clears the resolution and ends the sign-off's validity. */
export function isReopening(from: Status, to: Status): boolean {
  return !isWorking(from) && isWorking(to);
}

/** As messages name it: "Ready for QA (ON_QA)". */
export function describeStatus(status: Status): string {
  return `${WORKFLOW[status].label} (${status})`;
}
