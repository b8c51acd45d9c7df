import { expect, test } from "vitest";
import { parseReport } from "../parse-report";

test("reads Launchpad's notification mail", () => {
  const mail = [
    "You received this bug notification because you watch Quarry.",
    "https://bugs.launchpad.net/bugs/4100200",
    "Title:\n  Belt stops\n  under load",
    "Status in Quarry:\n  New",
    "Bug description:\n  It stops.\n\n  Expected result:\n  It runs.",
    "To manage notifications about this bug go to:\nhttps://tracker.test/4100200",
  ].join("\n\n");
  expect(parseReport(mail)).toMatchObject({
    source: { kind: "launchpad", id: "4100200" },
    summary: "Belt stops under load",
    product: "Quarry",
    description: "It stops.",
    expected: "It runs.",
  });
});
