import fc from "fast-check";
import { expect, test } from "vitest";
import { safeReturnPath, signInPath } from "./return-path";

test("keeps a path on this site, with its query", () => {
  expect(safeReturnPath("/bugs?q=is%3Aopen#top")).toBe("/bugs?q=is%3Aopen#top");
  expect(signInPath("/bugs/7?_rsc=abc")).toBe("/sign-in?next=%2Fbugs%2F7");
  expect(signInPath(null)).toBe("/sign-in");
});

test.each([
  "https://example.org/",
  "//example.org",
  "/\\example.org",
  "/\t/example.org",
  "/.//example.org",
  "javascript:1",
  "",
])("takes %j to the dashboard", (path) => expect(safeReturnPath(path)).toBe("/"));

test("never leads off the site", () => {
  const piece = fc.constantFrom(
    "/",
    "\\",
    ".",
    "..",
    "\t",
    "\n",
    "@",
    ":",
    "%2f",
    "example.org",
    "?",
    "#",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      const target = new URL(safeReturnPath(`/${pieces.join("")}`), "https://tracker.test");
      expect(target.origin).toBe("https://tracker.test");
    }),
    { seed: 1, numRuns: 1000 },
  );
});
