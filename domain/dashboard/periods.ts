export const PERIOD_UNITS = ["day", "week", "month"] as const;
export type PeriodUnit = (typeof PERIOD_UNITS)[number];

const PERIODS_SHOWN: Record<PeriodUnit, number> = { day: 14, week: 12, month: 12 };

export interface Period {
  from: Date;
  before: Date;
}

/** The latest days, weeks (from Monday) or months in UTC, ending with the one that holds `now`. */
export function recentPeriods(unit: PeriodUnit, now: Date): Period[] {
  const [year, month, day] = [now.getUTCFullYear(), now.getUTCMonth(), now.getUTCDate()];
  const monday = day - ((now.getUTCDay() + 6) % 7);
  const start = (offset: number): Date =>
    new Date(
      unit === "month"
        ? Date.UTC(year, month + offset)
        : Date.UTC(year, month, unit === "week" ? monday + 7 * offset : day + offset),
    );
  const count = PERIODS_SHOWN[unit];
  return Array.from({ length: count }, (_, index) => ({
    from: start(index - count + 1),
    before: start(index - count + 2),
  }));
}

/** The period as a date filter takes it. */
export function periodFilter({ from, before }: Period): string {
  const [first, last] = [from, new Date(before.getTime() - 1)].map((date) =>
    date.toISOString().slice(0, 10),
  );
  return first === last ? `${first}` : `${first}..${last}`;
}
