import fc from "fast-check";
import { expect, test } from "vitest";
import { compareBuilds } from "./compare-builds";

test.each([
  [["3.9.0-0.9.0", "3.9.0-0.20", "3.9.0", "3.9.4", "3.10.0-0.1"]],
  [["4.14.0-ec.4", "4.14.0-fc.0", "4.14.0-rc.2", "4.14.0-rc.10", "4.14.0", "4.14.2", "4.14.10"]],
  [["v1.28.0-alpha.3", "v1.28.0-beta.0", "v1.28.0+0a1b2c3", "1.28.1-gke.200", "v1.28.2+k3s1"]],
  [["27.0.0.0b1", "27.0.0.0rc1", "27.0.0", "27.1.0"]],
  [["2023.2", "2024.1", "2024.2"]],
  [["3.4.1.9", "3.4.1.44", "3.4.2"]],
  [
    [
      "node-agent-3.9.0-0.20.0.git.0.77aa01c.el7.x86_64",
      "node-agent-3.9.4-1.git.0.1234567.el7.noarch.rpm",
      "node-agent-1:3.9.4-2.el7",
      "python3.11-node-agent-3.9.14-1.el9",
    ],
  ],
  [
    [
      "4.14.0-0.nightly-2025-01-30-235959",
      "4.14.0-0.ci-2025-02-01-010000",
      "4.14.0-0.nightly-arm64-2025-02-01-090000",
      "4.15.0-rc.1",
    ],
  ],
])("orders %j", (builds) => {
  for (const [i, a] of builds.entries())
    for (const [j, b] of builds.entries())
      if (i !== j) expect(compareBuilds(a, b), `${a} against ${b}`).toBe(Math.sign(i - j));
});

test.each([
  ["v4.14.2+77aa01c", "4.14.2"],
  ["registry.example.com/release:4.14.2-x86_64", "4.14.2"],
  ["node-agent-3.9.4-1.git.0.1234567.el7", "v3.9.4"],
])("takes %s for %s", (a, b) => expect(compareBuilds(a, b)).toBe(0));

test.each([
  ["4.14", "4.14.2"],
  ["4.14.z", "4.14.2"],
  ["4.14.0-0.nightly-2025-01-30-235959", "4.14.2"],
  ["4.14.0-0.nightly-2025-01-30-235959", "4.14.0"],
  ["4.14.0-0.nightly-2025-01-30-235959", "4.14.0-rc.1"],
  ["4.14.0-0.nightly", "4.14.0-0.nightly-2025-01-30-235959"],
  ["4.14.2-hotfix", "4.14.2"],
  ["latest", "4.14.2"],
])("cannot order %s and %s", (a, b) => expect(compareBuilds(a, b)).toBeNull());

test("swapping two builds reverses their order", () => {
  const build = fc.stringMatching(/^v?[34]\.[89](\.[012z])?(-(rc\.[12]|0\.[12]|[12]\.el9|x))?$/);
  fc.assert(
    fc.property(build, build, (a, b) => {
      const order = compareBuilds(a, b);
      expect(compareBuilds(b, a)).toBe(order && -order);
    }),
    { seed: 1, numRuns: 500 },
  );
});
