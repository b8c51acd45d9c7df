import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findQueryProblem, parseQuery } from "./parse-query";
import type { Condition } from "./query";

function show(condition: Condition): string {
  if (condition.kind === "phrase")
    return condition.tokens.join("+") + (condition.isPrefix ? "*" : "");
  if (condition.kind === "filter") return `${condition.field}=${condition.values.join("|")}`;
  if (condition.kind === "not") return `!${show(condition.condition)}`;
  return `${condition.kind}(${condition.conditions.map(show).join(" ")})`;
}

describe("parseQuery", () => {
  it.each([
    ["", "all()"],
    ['DNS "no such host"', "all(dns no+such+host)"],
    ["“no host”", "no+host"],
    ["Status:on-qa,new", "status=ON_QA|NEW"],
    ['component:"Bare Metal",DNS', "component=Bare Metal|DNS"],
    ["a b OR c", "any(all(a b) c)"],
    ["a AND (b OR -c)", "all(a any(b !c))"],
    ["-(is:open OR severity:low)", "!any(is=open severity=low)"],
    ["this or that", "all(thi or that)"],
    ["ingr*", "ingr*"],
    ["proxy.go:88", "proxy+go+88"],
    ["constructor:x", "constructor+x"],
    ["(run(task) OR x)", "any(run+task x)"],
    ["--dry-run", "dry+run"],
    ['"open (and [stray', "all(open and stray)"],
    ["a) OR OR ()", "a"],
    ["% _ \\ '", "all()"],
  ])("reads %s", (query, shown) => {
    expect(parseQuery(query).pasted).toBeNull();
    expect(show(parseQuery(query).condition)).toBe(shown);
  });

  it.each([
    "W0204 09:10:11.000001 7 sync.go:12] lease lost",
    "error: replied status:503 -retrying OR not",
    'level=error msg="lease lost" component:gate id:17',
    '{"level":"error","msg":"the lease was lost"}',
    "the lease was lost while the second node was draining",
  ])("takes %s for a pasted line", (line) => {
    expect(parseQuery(line)).toEqual({ pasted: line, condition: { kind: "all", conditions: [] } });
  });

  it("keeps the filters around a pasted line", () => {
    const { pasted, condition } = parseQuery("target:4.9 error: lease was lost is:open");
    expect([pasted, show(condition)]).toEqual(["error: lease was lost", "all(target=4.9 is=open)"]);
  });

  it.each([
    ["severity:high,dire", "“dire” is not a value of severity. Use one of urgent, high"],
    ["created:>2026-02-30", "“>2026-02-30” is not a value of created"],
    ["id:twelve", "Use a bug's number"],
    ["x".repeat(10_001), "at most 10,000 characters"],
    [`${"(".repeat(11)}x${")".repeat(11)}`, "at most 10 brackets deep"],
    [Array(101).fill("x").join(" OR "), "at most 100 words"],
  ])("names what is wrong with query %#", (query, message) => {
    expect(findQueryProblem(query)).toContain(message);
  });

  it("accepts a query at its limits", () => {
    expect(findQueryProblem("x".repeat(10_000))).toBeNull();
    expect(findQueryProblem(`${"(".repeat(10)}x${")".repeat(10)}`)).toBeNull();
  });

  it("reads any jumble of its own syntax", () => {
    const unit = fc.constantFrom(...'a OR ( ) " - , : * \\ version: is:open'.split(" "), " ", "\n");
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 25 }), (query) => {
        expect(findQueryProblem(query) ?? "").toMatch(/^$|not a value of is|brackets deep/);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
