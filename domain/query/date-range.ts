import { DAY_MS, HOUR_MS } from "@/domain/durations";

/** From the first moment up to, but not including, the second. Null leaves that end open. */
export interface DateRange {
  from: Date | null;
  before: Date | null;
}

type Period = { from: Date; before: Date };

const UNITS: Record<string, number> = {
  h: HOUR_MS,
  d: DAY_MS,
  w: 7 * DAY_MS,
  m: 30 * DAY_MS,
  y: 365 * DAY_MS,
};
const AGE = /^-?(\d{1,3})([hdwmy])$/i;
const CALENDAR = /^([12]\d{3})(?:-(\d\d?)(?:-(\d\d?))?)?$/;
const MOMENT = /^[12]\d{3}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?$/i;

/** Reads `2026-03`, `>=2026-03-05`, `2026-01..2026-03`, `today` or `7d`, in UTC; else null. */
export function parseDateRange(value: string, now: Date): DateRange | null {
  const [, comparison, rest = ""] = /^([<>]=?)?(.*)$/.exec(value) ?? [];
  if (!comparison && rest.includes("..")) return parseInterval(rest, now);

  const period = parsePeriod(rest, now);
  if (!period) return null;
  if (comparison === ">") return { from: period.before, before: null };
  if (comparison === ">=") return { from: period.from, before: null };
  if (comparison === "<") return { from: null, before: period.from };
  if (comparison === "<=") return { from: null, before: period.before };
  return AGE.test(rest) ? { from: period.from, before: null } : period;
}

function parseInterval(value: string, now: Date): DateRange | null {
  const [first, last, ...more] = value.split("..").map((end) => parsePeriod(end, now));
  return first && last && more.length === 0 ? { from: first.from, before: last.before } : null;
}

function parsePeriod(value: string, now: Date): Period | null {
  const midnight = Math.floor(now.getTime() / DAY_MS) * DAY_MS;
  if (value.toLowerCase() === "today") return lasting(midnight, DAY_MS);
  if (value.toLowerCase() === "yesterday") return lasting(midnight - DAY_MS, DAY_MS);

  const [, count, unit = ""] = AGE.exec(value) ?? [];
  if (count) return lasting(now.getTime() - Number(count) * (UNITS[unit.toLowerCase()] ?? 0), 1);

  const [moment, zone] = MOMENT.exec(value) ?? [];
  if (!moment) return parseCalendarPeriod(value);
  const time = Date.parse(zone ? moment : `${moment}Z`);
  return Number.isNaN(time) ? null : lasting(time, 1);
}

function parseCalendarPeriod(value: string): Period | null {
  const match = CALENDAR.exec(value);
  if (!match) return null;
  const [year, month, day] = [Number(match[1]), Number(match[2] ?? 1) - 1, Number(match[3] ?? 1)];
  const from = new Date(Date.UTC(year, month, day));
  if (from.getUTCMonth() !== month) return null;
  if (match[3]) return lasting(from.getTime(), DAY_MS);
  return { from, before: new Date(match[2] ? Date.UTC(year, month + 1) : Date.UTC(year + 1, 0)) };
}

function lasting(from: number, milliseconds: number): Period {
  return { from: new Date(from), before: new Date(from + milliseconds) };
}
