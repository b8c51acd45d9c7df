import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readFilter, setFilter } from "./edit-query";

describe("setFilter", () => {
  it.each([
    ["", "severity:high,low"],
    ['a SEVERITY:urgent "b  c" severity:medium', 'a severity:high,low "b  c"'],
    ["-severity:urgent", "-severity:urgent severity:high,low"],
    ["a OR severity:urgent", "(a OR severity:urgent) severity:high,low"],
    ["(a OR severity:urgent)", "(a OR severity:urgent) severity:high,low"],
    ["error: lease was lost", "severity:high,low error: lease was lost"],
  ])("sets it in %j", (query, changed) => {
    expect(setFilter(query, "severity", ["high", "low"])).toBe(changed);
  });

  it("removes a filter, given no values", () => {
    expect(setFilter("a status:new b", "status", [])).toBe("a b");
    expect(setFilter("a OR b", "status", [])).toBe("a OR b");
  });

  it("writes any value so that readFilter gives it back", () => {
    const query = fc.constantFrom(
      "",
      "dns version:1",
      "a OR b",
      '"open (stray',
      "error: it was lost",
    );
    const values = fc.uniqueArray(
      fc.string().map((rest) => `v${rest}`),
      { maxLength: 3 },
    );
    fc.assert(
      fc.property(query, values, (query, values) => {
        expect(readFilter(setFilter(query, "version", values), "version")).toEqual(values);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe("readFilter", () => {
  it("spells values as the field does, and passes over wrong ones", () => {
    expect(readFilter("status:on-qa,nonsense -status:new", "status")).toEqual(["ON_QA"]);
  });
});
