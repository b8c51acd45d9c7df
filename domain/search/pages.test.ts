import { describe, expect, it } from "vitest";
import { prepareEntry } from "./entries";
import { repackPages } from "./pages";

const comment = (sourceId: number, text: string, privateTo: number | null = null) =>
  prepareEntry({ bugId: 1, kind: "comment", sourceId, text, privateTo });

describe("repackPages", () => {
  it("never puts texts for different readers on one page", () => {
    const entries = [
      comment(1, "one"),
      comment(2, "two", 7),
      comment(3, "six"),
      comment(4, "ten", 8),
    ];
    expect(repackPages([], entries, 0).map(({ privateTo, tokens }) => [privateTo, tokens])).toEqual(
      [
        [null, "one # six"],
        [7, "two"],
        [8, "ten"],
      ],
    );
  });

  it("starts a new page when the last is full", () => {
    const full = repackPages([], [comment(1, "word ".repeat(1500))], 5);
    const pages = repackPages(full, [comment(2, "more ".repeat(200))], 6);
    expect(pages.map(({ number, sources }) => [number, sources])).toEqual([
      [5, "comment:1"],
      [6, "comment:2"],
    ]);
  });
});
