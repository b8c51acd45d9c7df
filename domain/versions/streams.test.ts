import { expect, test } from "vitest";
import { compareStreams, streamOf, streamOfBug } from "./streams";

test.each([
  ["4.14.z", "4.14"],
  ["v1.28.3+0a1b2c3", "1.28"],
  ["17.1 (Wallaby)", "17.1"],
  ["node-agent-3.9.4-1.el7", "3.9"],
  ["---", null],
])("the stream of %s is %s", (version, stream) => expect(streamOf(version)).toBe(stream));

test("a bug's stream is its target's, else its fix's, else its version's", () => {
  const bug = { targetRelease: "4.15.0", fixedIn: "4.14.2", version: "4.13" };
  expect(streamOfBug(bug)).toBe("4.15");
  expect(streamOfBug({ ...bug, targetRelease: "---" })).toBe("4.14");
  expect(streamOfBug({ ...bug, targetRelease: null, fixedIn: null })).toBe("4.13");
});

test("streams sort by number", () => {
  expect(["4.10", "3.11", null, "4.9"].sort(compareStreams)).toEqual([null, "3.11", "4.9", "4.10"]);
});
