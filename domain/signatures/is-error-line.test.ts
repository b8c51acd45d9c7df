import { expect, test } from "vitest";
import { isErrorLine } from "./is-error-line";

test.each([
  ["E0704 08:00:03.120931 1 main.go:7] The belt stalled", true],
  ["I0704 08:00:03.120931 1 main.go:7] Failed to start the belt", true],
  ["BeltNotRunning: check the motor", true],
  ["KeyError: 'speed'", true],
  ["I0704 08:00:03.120931 1 main.go:7] Started with 0 errors", false],
  ["", false],
])("%s: %s", (line, isError) => {
  expect(isErrorLine(line)).toBe(isError);
});
