import { parseBuild } from "./parse-build";

/** The fields that place a bug in a release stream. */
export interface Versioned {
  targetRelease: string | null;
  fixedIn: string | null;
  version: string | null;
}

/** The major.minor of any way to write a version: `4.8.z`, `v4.8.3`, an RPM's name. */
export function streamOf(version: string | null | undefined): string | null {
  return (
    parseBuild(version ?? "")
      ?.numbers.slice(0, 2)
      .join(".") ?? null
  );
}

export function streamOfBug(bug: Versioned): string | null {
  return streamOf(bug.targetRelease) ?? streamOf(bug.fixedIn) ?? streamOf(bug.version);
}

/** Sorts streams oldest first, 4.9 before 4.10. No stream comes before all others. */
export function compareStreams(a: string | null, b: string | null): number {
  return (a ?? "").localeCompare(b ?? "", "en", { numeric: true });
}

const FIRST_CALENDAR_YEAR = 2000;

/** Whether two streams look like one product's: 3.11 and 4.1 do, 1.21 or 2024.1 and 4.8 do not. */
export function areNumberedAlike(a: string, b: string): boolean {
  const [first, second] = [parseInt(a, 10), parseInt(b, 10)];
  return Math.min(first, second) >= FIRST_CALENDAR_YEAR || Math.abs(first - second) <= 1;
}
