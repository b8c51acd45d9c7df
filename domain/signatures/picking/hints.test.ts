import { expect, test } from "vitest";
import { hintsAtFailure } from "./hints";

const OPENINGS = {
  "plain text": "pod cart: ",
  "accents and emoji": "nœud 🚀 ノード: ",
  "more than the reused buffer holds": "ok ".repeat(10_000),
  "as many accents": "été ".repeat(10_000),
};

test.each(Object.entries(OPENINGS))("a failure is hinted at after %s", (_, opening) => {
  expect(hintsAtFailure(`${opening}connection REFUSED`)).toBe(true);
  expect(hintsAtFailure(`${opening}connection opened`)).toBe(false);
});

test("a line is not judged by what a longer one left behind", () => {
  expect(hintsAtFailure("the pod was started, and failed")).toBe(true);
  expect(hintsAtFailure("the pod was started")).toBe(false);
});
