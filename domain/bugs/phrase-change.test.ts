import { expect, test } from "vitest";
import { phraseChange } from "./phrase-change";

test.each([
  ["status", "NEW", "POST", "moved it from [NEW] to [POST]"],
  ["severity", "unspecified", "high", "set the severity to [high]"],
  ["qaContact", "Ana", "Bo_b", "changed the QA contact from [Ana] to [Bo_b]"],
  ["targetRelease", "4.8", null, "cleared the target release"],
  ["shippedIn", null, "4.8.2", "set the shipped-in version to [4.8.2]"],
  ["needinfo", null, "Ana", "asked [Ana] for information"],
  ["keywords", "Old", "New", "removed the keyword [Old] and added the keyword [New]"],
  ["confidential", "true", "false", "made it visible to everyone"],
  ["description", "before", "after", undefined],
])("%s from %s to %s reads: %s", (field, from, to, expected) => {
  const phrase = phraseChange({ field, from, to });
  const words = phrase?.map((piece) => (typeof piece === "string" ? piece : `[${piece.value}]`));
  expect(words?.join("")).toBe(expected);
});
