import { expect, test } from "vitest";
import { formatBytes, formatCount, formatDateTime, formatRelative } from "./format";

test.each([
  ["2026-03-10T12:00:20Z", "just now"],
  ["2026-03-10T11:55:00Z", "5m ago"],
  ["2026-03-10T15:30:00Z", "in 3h"],
  ["2026-03-08T11:00:00Z", "2d ago"],
  ["2025-12-31T23:30:00Z", "Dec 31, 2025"],
])("%s reads as %s", (date, expected) => {
  expect(formatRelative(date, Date.parse("2026-03-10T12:00:00Z"))).toBe(expected);
});

test.each([
  [0, "0 B"],
  [1536, "1.5 KB"],
  [100 * 1024 ** 2, "100 MB"],
  [2 * 1024 ** 4, "2048 GB"],
])("%d bytes read as %s", (bytes, expected) => {
  expect(formatBytes(bytes)).toBe(expected);
});

test("counts agree with their noun", () => {
  expect([formatCount(1, "bug"), formatCount(1200, "bug")]).toEqual(["1 bug", "1,200 bugs"]);
});

test("times are given in UTC", () => {
  expect(formatDateTime("2026-03-04T19:20:00+02:00")).toBe("2026-03-04 17:20 UTC");
});
