import { expect, test } from "vitest";
import { extractSignatures } from "../extract-signatures";

const hashes = (text: string) => extractSignatures(text).map(({ hash }) => hash);

const WRAPPED = [
  [
    "E0704 08:00:03.120931       1 belt.go:71] failed to move the stone onto a",
    "belt: the belt is running backwards",
  ],
  [
    "Error: cannot move the stone from the eastern pit onto the long belt: rpc",
    "error: code = Unavailable desc = belt is off",
  ],
  ["quarry.errors.BeltError: the long belt gave up on the stone ([Errno 113]", "EHOSTUNREACH)"],
  [
    "Warning  Moving    41s (x12 over 19m)   belt-controller, pebble-12",
    "Belt.Move failed for the heaviest stone",
  ],
];

test.each(WRAPPED)("rejoins %s however it is indented", (head, tail) => {
  const whole = hashes(`${head} ${tail}`);
  expect(whole).toHaveLength(1);
  expect(hashes(`${head}\n${tail}`)).toEqual(whole);
  expect(hashes(`    ${head}\n    ${tail}`)).toEqual(whole);
  expect(hashes(`${head}\n    ${tail}`)).toEqual(whole);
});

test("rejoins a line wherever a terminal cut it", () => {
  for (let padding = 0; padding < 12; padding++) {
    const line = `ERROR belt ${"x".repeat(padding)} stopped: ${"stone 0a1b2c3d4e5f6a7b is stuck and ".repeat(6)}so on`;
    const pieces = line.match(/.{1,80}/g) ?? [];
    expect(hashes(pieces.join("\n"))).toEqual(hashes(line));
  }
});

test("leaves apart lines that open with a level in brackets, however wide they are", () => {
  const next = "[ERROR] cannot start the crane: permission denied";
  for (let width = 60; width <= 160; width++) {
    const first = "[ERROR] cannot move the stone: the belt is stuck at ".padEnd(width, "x");
    expect(hashes(`${first}\n${next}`).sort()).toEqual([...hashes(first), ...hashes(next)].sort());
  }
});

test("leaves neighbouring fields apart", () => {
  const yaml = [
    "    message: failed to move the stone from the eastern pit onto the belt",
    "    reason: stuck",
  ].join("\n");
  expect(extractSignatures(yaml)[0]?.template).toMatch(/onto the belt$/);
});
