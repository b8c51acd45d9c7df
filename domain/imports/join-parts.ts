import type { ImportedBug } from "./imported-bug";

/** Joins two records of one bug. Lists are added together; of two values the first stands. */
export function joinParts(first: ImportedBug, second: ImportedBug): ImportedBug {
  const joined: Record<string, unknown> = { ...second };
  for (const [name, value] of Object.entries(first) as [string, unknown][]) {
    const other = joined[name];
    if (Array.isArray(value) && Array.isArray(other)) joined[name] = [value, other].flat();
    else if (value !== undefined && value !== "") joined[name] = value;
  }
  return { ...first, ...joined, extra: { ...second.extra, ...first.extra } };
}
