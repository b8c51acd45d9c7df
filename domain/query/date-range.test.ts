import { describe, expect, it } from "vitest";
import { parseDateRange } from "./date-range";

const NOW = new Date("2026-03-10T15:00Z");
const at = (moment: string | null) => moment && new Date(moment);

describe("parseDateRange", () => {
  it.each([
    ["2026-03-05", "2026-03-05", "2026-03-06"],
    ["2025-12", "2025-12-01", "2026-01-01"],
    [">2026-03-05", "2026-03-06", null],
    [">=2026", "2026-01-01", null],
    ["<2026-03-05", null, "2026-03-05"],
    ["<=2026-02", null, "2026-03-01"],
    ["2026-01..2026-02", "2026-01-01", "2026-03-01"],
    ["yesterday", "2026-03-09", "2026-03-10"],
    ["7d", "2026-03-03T15:00Z", null],
    ["<2w", null, "2026-02-24T15:00Z"],
    [">=2026-03-05T10:00+02:00", "2026-03-05T08:00Z", null],
  ])("reads %s", (value, from, before) => {
    expect(parseDateRange(value, NOW)).toEqual({ from: at(from), before: at(before) });
  });

  it.each(["soon", "2026-13", "2026-02-29", "5/3/2026", "2026..", ">"])("refuses %s", (value) => {
    expect(parseDateRange(value, NOW)).toBeNull();
  });
});
