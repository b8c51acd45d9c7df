import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { locateWords, readWords, tokenise } from "./tokenise";

describe("tokenise", () => {
  it("splits at punctuation and keeps every word", () => {
    expect(tokenise("sync.go:41 <nil> not_found kube-proxy")).toEqual(
      tokenise("sync go 41 nil not found kube proxy"),
    );
    expect(tokenise("not a nil")).toEqual(["not", "a", "nil"]);
  });

  it.each([
    ["upgrade", "Upgrades", "upgraded", "UPGRADING"],
    ["retry", "retries", "retried", "retrying"],
    ["stop", "stopped", "stopping"],
    ["patch", "patches", "patched"],
    ["address", "addresses"],
    ["status", "statuses"],
    ["fix", "fixes", "fixed"],
    ["node", "nodes"],
    ["time", "times", "timed", "timing"],
    ["add", "added", "adding"],
    ["use", "uses", "used"],
    ["cafe", "Café", "cafe\u0301"],
  ])("makes one token of the forms of %s", (...forms) => {
    expect([...new Set(forms.flatMap(tokenise))]).toHaveLength(1);
  });

  it.each([
    ["operator", "operation"],
    ["note", "not"],
    ["string", "str"],
    ["container", "contain"],
    ["plane", "plan"],
  ])("tells %s from %s", (one, other) => {
    expect(tokenise(one)).not.toEqual(tokenise(other));
  });

  it("gives an identifier's parts beside the whole", () => {
    expect(readWords("NodePortURLs")).toEqual([
      { token: "nodeporturl", parts: tokenise("node port url") },
    ]);
    expect(readWords("HTTPProxy")[0].parts).toEqual(["http", "proxy"]);
  });

  it("gives only tokens that are safe in both engines' query syntax", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (text) => {
        const tokens = tokenise(text);
        expect([...locateWords(text)].map(({ token }) => token)).toEqual(tokens);
        for (const token of tokens) expect(token).toMatch(/^[\p{L}\p{N}\p{M}]+$/u);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
