/** What the tracker has seen of an error. */
export interface Spread {
  /** How many unrelated bugs show it: a bug, its duplicates and its backports count as one. */
  bugs: number;
  /** Passing deployments print it too. */
  isBackground?: boolean;
}

/** A few unrelated bugs with one error are most often duplicates that nobody has marked. */
export const MOST_BUGS_OF_A_SPECIFIC_ERROR = 3;

/** Whether the error is what many different faults end in, and so names none of them. */
export function isCommon({ bugs }: Spread): boolean {
  return bugs > MOST_BUGS_OF_A_SPECIFIC_ERROR;
}
