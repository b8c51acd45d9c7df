import { expect, test } from "vitest";
import { mapLevel } from "./map-level";
import { mapStatus } from "./map-status";

test.each([
  ["UNCONFIRMED", "---", "NEW", null],
  ["Reopened", "Fixed", "NEW", null],
  ["ON_DEV", "", "ASSIGNED", null],
  ["Patch Available", "Unresolved", "POST", null],
  ["Fix Committed", "", "MODIFIED", null],
  ["on_qa", "", "ON_QA", null],
  ["VERIFIED", "FIXED", "VERIFIED", null],
  ["VERIFIED", "INVALID", "CLOSED", "NOTABUG"],
  ["RESOLVED", "FIXED", "CLOSED", "CURRENTRELEASE"],
  ["CLOSED ERRATA", "", "CLOSED", "ERRATA"],
  ["Closed", "Done-Errata", "CLOSED", "ERRATA"],
  ["Done", "Won't Do", "CLOSED", "WONTFIX"],
  ["Won’t Fix", "", "CLOSED", "WONTFIX"],
  ["Expired", "", "CLOSED", "INSUFFICIENT_DATA"],
  ["closed", "not_planned", "CLOSED", "WONTFIX"],
])("%s %s is %s %s", (word, ending, status, resolution) => {
  expect(mapStatus(word, ending)).toEqual({ status, resolution });
});

test("says what it had to guess", () => {
  expect(mapStatus("Parked")).toEqual({
    status: "NEW",
    resolution: null,
    guess: 'status "Parked" as NEW',
  });
  expect(mapStatus("Parked", "", "ASSIGNED").status).toBe("ASSIGNED");
  expect(mapStatus("Closed", "Eaten")).toMatchObject({
    resolution: "WONTFIX",
    guess: 'resolution "Eaten" as WONTFIX',
  });
});

test.each([
  ["Blocker", "urgent"],
  ["P1", "urgent"],
  ["P2 - Major", "high"],
  ["NOR", "medium"],
  ["wishlist", "low"],
  ["--", "unspecified"],
  ["spicy", undefined],
])("the level %s is %s", (word, level) => {
  expect(mapLevel(word)).toBe(level);
});
