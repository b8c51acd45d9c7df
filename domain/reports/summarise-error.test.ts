import { expect, test } from "vitest";
import { proposeSummary } from "./propose-summary";
import { MAX_PROPOSED_LENGTH, summariseError } from "./summarise-error";

test.each([
  ['failed to drain node "<name>": eviction refused', "failed to drain node: eviction refused"],
  ["cannot connect to <ip>: connection refused", "cannot connect: connection refused"],
  ["Volume <uuid> is stuck after <duration>", "Volume is stuck"],
  ['Get "<url>/healthz": dial tcp <ip>: i/o timeout', "Get: dial tcp: i/o timeout"],
  ["<pod>: sync failed: <id>: HTTP 503", "sync failed: HTTP 503"],
  ["the lock is held; please wait and retry", "the lock is held"],
  ["the lease is <nil>", "the lease is <nil>"],
  ["<ip>", ""],
])("%s reads as a summary", (template, summary) => {
  expect(summariseError(template)).toBe(summary);
});

test("a long chain loses whole links from its middle", () => {
  const middle = "could not reconcile the machine pool of this zone: ".repeat(4);
  expect(summariseError(`upgrade failed: ${middle}quota exceeded`)).toBe(
    "upgrade failed: … could not reconcile the machine pool of this zone: quota exceeded",
  );
});

test("a long error without links keeps both ends", () => {
  const summary = summariseError(`first ${"word ".repeat(70)}last`);
  expect(summary).toMatch(/^first word .* … .* word last$/);
  expect(summary.length).toBeLessThanOrEqual(MAX_PROPOSED_LENGTH);
});

test("a report that is only a log is summarised without placeholders", () => {
  const actual =
    "E0412 08:01:17.220134 911 dial.go:52] failed to reach 10.0.0.7:2379: no route to host";
  expect(proposeSummary({ actual })).toBe("failed to reach: no route to host");
});
