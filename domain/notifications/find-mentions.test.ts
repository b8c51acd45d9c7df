import { expect, test } from "vitest";
import { findMentions, matchHandle } from "./find-mentions";

test("finds each handle once, and none in code, logs or addresses", () => {
  const text = "@Ines, ask @omar@example.org or @ines. Not `@kit`, lee@example.org\n```\n@mo\n```";
  expect(findMentions(text)).toEqual(["ines", "omar@example.org"]);
});

test("a short handle that fits two people names neither", () => {
  const people = ["sam@a.example", "sam@b.example", "samira@a.example"].map((email) => ({ email }));
  expect(matchHandle("sam", people)).toBeUndefined();
  expect(matchHandle("sam@b.example", people)).toBe(people[1]);
  expect(matchHandle("samira", people)).toBe(people[2]);
});
