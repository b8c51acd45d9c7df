import { expect, test } from "vitest";
import { readNotes } from "./read-notes";

const notesOf = (text: string) => readNotes("", [{ text }]);

test.each([
  ["Verified with mesh-1.4.2-3.el9.x86_64", "mesh-1.4.2-3.el9.x86_64"],
  [
    "Verified on\n\nNAME VERSION\nversion 4.15.0-0.nightly-2031-03-08-101010",
    "4.15.0-0.nightly-2031-03-08-101010",
  ],
  ["Checked 4.15.1 from 10.0.0.4, moving to VERIFIED", "4.15.1"],
  ["Verified in 4.15.1, it cannot be reproduced", "4.15.1"],
  ["I verified that it still happens on 4.15.1", undefined],
  ["Can this be verified on 4.15.1?", undefined],
  ["> Verified on 4.15.1\nNot for me.", undefined],
])("the verified build in %j", (text, build) => {
  expect(notesOf(text).fixedIn).toBe(build);
});

test.each([
  [
    "Sorry. The workaround is to run:\n\nmesh reset\n\nRegards",
    "The workaround is to run:\n\nmesh reset",
  ],
  ["Is there any workaround for this?", undefined],
  ["No workaround is known.", undefined],
])("the workaround in %j", (text, workaround) => {
  expect(notesOf(text).workaround).toBe(workaround);
});

test("takes an advisory that is announced, not one that is only mentioned", () => {
  expect(notesOf("Fixed by https://errata.test/RHBA-2031-0420.html").advisories).toMatchObject([
    { name: "RHBA-2031:0420" },
  ]);
  expect(notesOf("It began after RHBA-2031:0420").advisories).toEqual([]);
});

test("takes nothing from a private comment", () => {
  const text = "Workaround: ask the customer. https://github.com/acme/mesh/pull/1";
  expect(readNotes("", [{ text, private: true }])).toMatchObject({
    links: [],
    workaround: undefined,
  });
});
