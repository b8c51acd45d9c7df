// One fixed locale and zone, so that the server and the browser write the same text.
const NUMBER = new Intl.NumberFormat("en");
const DATE = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeZone: "UTC" });
const BYTE_UNITS = ["B", "KB", "MB", "GB"];
const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export function formatNumber(value: number): string {
  return NUMBER.format(value);
}

export { formatCount } from "@/domain/text/format-count";

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), BYTE_UNITS.length - 1);
  const size = bytes / 1024 ** power;
  return `${Number(size.toFixed(size < 10 ? 1 : 0))} ${BYTE_UNITS[power]}`;
}

export function formatDate(date: Date | string): string {
  return DATE.format(new Date(date));
}

/** "2026-03-04 17:20 UTC": the zone of the logs that people compare it with. */
export function formatDateTime(date: Date | string): string {
  return `${new Date(date).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

/** "5m ago" or "in 3h" within a month of `now`, and the date beyond that. */
export function formatRelative(date: Date | string, now: number): string {
  const elapsed = now - new Date(date).getTime();
  const span = Math.abs(elapsed);
  if (span < MINUTE) return "just now";
  if (span >= 30 * DAY) return formatDate(date);
  const [unit, suffix] = span < HOUR ? [MINUTE, "m"] : span < DAY ? [HOUR, "h"] : [DAY, "d"];
  const amount = `${Math.floor(span / unit)}${suffix}`;
  return elapsed > 0 ? `${amount} ago` : `in ${amount}`;
}
