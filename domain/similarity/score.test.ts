import { describe, expect, it } from "vitest";
import { readWords } from "@/domain/search/tokenise";
import { buildProfile, formatProfile, parseProfile } from "./profile";
import { type Candidate, compare, weighByRarity } from "./score";

const profile = (summary: string, text = "") => buildProfile(readWords(summary), readWords(text));
const own = {
  product: "Platform",
  component: "DNS",
  version: "4.9",
  createdAt: new Date("2026-03-01"),
};
const counts = {
  total: 1000,
  byTerm: new Map([
    ["fail", 600],
    ["lookup", 20],
  ]),
};
const weighted = weighByRarity(profile("Lookup fails"), counts);
const score = (changes: Partial<Candidate>) =>
  compare(weighted, own, { ...own, profile: profile("Lookup stalls"), signatures: [], ...changes })
    .score;

describe("compare", () => {
  it.each<[string, Partial<Candidate>]>([
    ["shares only a common word", { profile: profile("Install fails") }],
    ["has the word outside its summary", { profile: profile("Stalls", "lookup") }],
    ["is a year older", { createdAt: new Date("2025-03-01") }],
    ["is in another component", { component: "Storage" }],
    ["is in another product", { product: "Cloud" }],
  ])("scores a report lower that %s", (_, changes) => {
    expect(score(changes)).toBeLessThan(score({}));
  });

  it("counts an error for less the more bugs show it", () => {
    const sharing = (bugCount: number) =>
      score({ signatures: [{ template: "", isCause: true, bugCount }] });
    expect(sharing(1)).toBeGreaterThan(sharing(40));
    expect(sharing(40)).toBeGreaterThan(score({}));
  });

  it("does not take two unfilled versions for the same", () => {
    const unfilled = { ...own, version: "unspecified" };
    const candidate = { ...unfilled, profile: weighted, signatures: [] };
    expect(compare(weighted, unfilled, candidate).sameVersion).toBe(false);
  });
});

describe("buildProfile", () => {
  it("keeps the summary's weight beside a long log, and survives storing", () => {
    const log = Array.from({ length: 3000 }, (_, n) => `line${n % 500}`).join(" ");
    const stored = parseProfile(formatProfile(profile("Lookup stalls", log)));
    expect(stored.size).toBe(100);
    expect(stored.get("lookup")).toBeGreaterThan(0.4);
  });
});
