import { describe, expect, it } from "vitest";
import { parseQuery } from "@/domain/query/parse-query";
import { listWantedPhrases } from "@/domain/query/query";
import { cutSnippet, highlight, type Segment } from "./snippet";

const phrases = (query: string) => listWantedPhrases(parseQuery(query).condition);
const show = (segments: Segment[] | null) =>
  segments?.map(({ text, isMatch }) => (isMatch ? `[${text}]` : text)).join("");

describe("highlight", () => {
  it.each([
    ["drain", "Nodes <b>drained</b> twice", "Nodes <b>[drained]</b> twice"],
    ['"no route"', "No, no route", "No, [no route]"],
    ["loop", "In CrashLoopBackOff", "In [CrashLoopBackOff]"],
    ["ingr* -router", "Ingress router", "[Ingress] router"],
    ['"a b" "b c"', "a b c d", "[a b][ c] d"],
  ])("marks %s", (query, text, shown) => {
    expect(show(highlight(text, phrases(query)))).toBe(shown);
  });
});

describe("cutSnippet", () => {
  const filler = "lorem ipsum ".repeat(40);

  it("shows the stretch with most of the phrases, on one line", () => {
    const text = `lease ${filler}the lease\n\texpired ${filler}`;
    const shown = show(cutSnippet(text, phrases("lease expired")));
    expect(shown).toMatch(/^…(lorem|ipsum) .*the \[lease\] \[expired\] lorem.*…$/);
    expect(shown?.length).toBeLessThan(240);
  });

  it("gives nothing for a text without them", () => {
    expect(cutSnippet(filler, phrases("lease"))).toBeNull();
  });
});
