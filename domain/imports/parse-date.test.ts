import { expect, test } from "vitest";
import { detectDateOrder, parseDate } from "./parse-date";

test.each([
  "2025-03-14T15:09:00Z",
  "2025-03-14T15:09:00.000000+00:00",
  "2025-03-14T16:09:00.000+0100",
  "2025-03-14 11:09:00 -0400",
  "2025-03-14 11:09 EDT",
  "2025-03-14 20:39 +05:30",
  "2025/3/14 15:09",
  "14/Mar/25 15:09",
  "14/Mar/25 3:09 PM",
  "14-MAR-2025 15:09",
  "Fri, 14 Mar 2025 15:09:00 GMT",
  "March 14th, 2025 at 3:09 p.m.",
  "14.03.2025 15:09",
  "3/14/25 3:09:00\u202fPM",
  "1741964940",
  "1741964940000",
  "45730.63125",
])("reads %s", (text) => {
  expect(parseDate(text)).toBe("2025-03-14T15:09:00.000Z");
});

test("reads noon, midnight and a bare day", () => {
  expect(parseDate("1/Jan/99 12:05 AM")).toBe("1999-01-01T00:05:00.000Z");
  expect(parseDate("1/Jan/99 12:05 PM")).toBe("1999-01-01T12:05:00.000Z");
  expect(parseDate("20250314")).toBe("2025-03-14T00:00:00.000Z");
});

test.each([
  "",
  "soon",
  "2025-02-30",
  "2025-13-01",
  "2025-03-14 25:00",
  "2025-03-14 10:00 XYZ",
  "14 Foo 2025",
])("refuses %j", (text) => {
  expect(parseDate(text)).toBeUndefined();
});

test("never guesses between day and month", () => {
  expect(parseDate("03/04/2025")).toBeUndefined();
  expect(parseDate("03/04/2025", "day-first")).toMatch(/^2025-04-03/);
  expect(parseDate("03/04/2025", "month-first")).toMatch(/^2025-03-04/);
  expect(parseDate("25/04/2025", "month-first")).toBeUndefined();
});

test.each([
  ["03/04/2025 10:00", "ambiguous"],
  ["13/04/2025", "day-first"],
  ["04/13/2025", "month-first"],
  ["03.04.2025", "day-first"],
  ["04/04/2025", undefined],
  ["2025-03-04", undefined],
])("%s shows the order %s", (text, order) => {
  expect(detectDateOrder(text)).toBe(order);
});
