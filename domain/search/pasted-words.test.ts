import { describe, expect, it } from "vitest";
import { findLeastScore, listPastedWords, weighWords } from "./pasted-words";

describe("a pasted line's words", () => {
  it("leaves out placeholders, numbers and filler", () => {
    expect(listPastedWords("lost the <pod> link 860 x509")).toEqual(["lost", "link", "x509"]);
  });

  it("lets the known words carry a line that has another cluster's names in it", () => {
    const known = ["mount", "disk", "pod"];
    const counts = { total: 100_000, byTerm: new Map(known.map((word) => [word, 20_000])) };
    const words = weighWords([...known, "shop", "zkwvx", "eastlab"], counts);
    const score = words.reduce((sum, word) => sum + (word.reports > 0 ? word.weight : 0), 0);
    expect(score).toBeGreaterThan(findLeastScore(score));
  });
});
