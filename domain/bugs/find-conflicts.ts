export interface FieldChange {
  field: string;
  from: string | null;
  to: string | null;
}

export interface Conflict {
  field: string;
  /** The value that someone else has since given the field. */
  theirs: string | null;
  yours: string | null;
  by: string;
}

/**
 * An edit conflicts only where one of its own fields has been given another value since the
 * revision that its author saw. `since` is the history after that revision, oldest first.
 */
export function findConflicts(
  edit: FieldChange[],
  since: (FieldChange & { by: string })[],
): Conflict[] {
  return edit.flatMap(({ field, from: theirs, to: yours }) => {
    const changes = since.filter((change) => change.field === field);
    const [first, last] = [changes[0], changes.at(-1)];
    if (!first || !last || first.from === theirs) return [];
    return [{ field, theirs, yours, by: last.by }];
  });
}
