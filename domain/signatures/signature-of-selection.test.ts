import { expect, test } from "vitest";
import { extractSignatures } from "./extract-signatures";
import { signatureOfSelection } from "./signature-of-selection";

test("a selection that reads as no error matches the same message in a log", () => {
  const selected = signatureOfSelection("the belt stalled on pebble-2");
  expect(selected?.template).toBe("the belt stalled on <name>");
  expect(extractSignatures("ERROR the belt stalled on pebble-9")[0]?.hash).toBe(selected?.hash);
});

test("a selection without words has no signature", () => {
  expect(signatureOfSelection(" 12:00:01 -- ")).toBeNull();
});
