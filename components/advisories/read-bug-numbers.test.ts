import { expect, test } from "vitest";
import { readBugNumbers } from "./read-bug-numbers";

test("numbers and addresses are read from a list as people write it", () => {
  const text = "Bugs 12, #15; 7 and http://10.0.0.1:3000/bugs/31#c2,";
  expect(readBugNumbers(text)).toEqual([12, 15, 7, 31]);
});

test.each(["12-15", "4.8.2", "OCPBUGS-12"])("%s is refused, not taken apart", (word) => {
  expect(() => readBugNumbers(`3 ${word}`)).toThrow(`“${word}” is not`);
});
