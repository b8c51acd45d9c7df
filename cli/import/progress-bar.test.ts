import { expect, test } from "vitest";
import { formatWait } from "./progress-bar";

test.each([
  [0, "0 s"],
  [59, "59 s"],
  [119, "2 min"],
  [3599, "1 h 0 min"],
  [7190, "2 h 0 min"],
  [7800, "2 h 10 min"],
  ["INF", "some time"],
])("%s seconds are shown as %s", (seconds, shown) => {
  expect(formatWait(seconds)).toBe(shown);
});
