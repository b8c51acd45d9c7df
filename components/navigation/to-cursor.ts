const FURTHEST_OFFSET = 100_000_000;

/** The API's cursor for an offset from an address, where any number may have been typed. */
export function toCursor(offset: number): string {
  return String(Math.min(Math.max(offset, 0), FURTHEST_OFFSET));
}
