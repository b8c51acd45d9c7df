const DAY_MS = 24 * 60 * 60 * 1000;

/** The UTC day of a moment, counted from 1970. */
export function dayOf(moment: Date): number {
  return Math.floor(moment.getTime() / DAY_MS);
}

export function startOfDay(day: number): Date {
  return new Date(day * DAY_MS);
}
