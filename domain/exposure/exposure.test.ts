import fc from "fast-check";
import { expect, test } from "vitest";
import { Lineage } from "@/domain/versions/lineage";
import { streamOfBug } from "@/domain/versions/streams";
import { findRemedy } from "./find-remedy";
import { prepareJudge } from "./judge-cluster";
import { judgeUpgrade } from "./judge-upgrade";
import { judgeVersion } from "./standing";
import { prepareReach } from "./upgrade-reach";

const record = { product: "P", lineage: new Lineage(), firstBuilds: new Map() };
const NIGHTLY = "4.6.0-0.nightly-2025-03-04-050607";

function member(fields = {}) {
  const unset = { resolution: null, targetRelease: null, fixedIn: null, shippedIn: null };
  const bug = { id: 1, summary: "", product: "P", status: "NEW", ...unset, ...fields };
  return { ...bug, advisory: null, stream: streamOfBug({ version: null, ...bug }) };
}
const closed = (resolution, fields) => member({ status: "CLOSED", resolution, ...fields });
const shipped = (version) => closed("ERRATA", { fixedIn: version, shippedIn: version });
const fault = (fields) => ({
  family: [member()],
  introducedIn: [],
  seenOn: [],
  platforms: [],
  ...fields,
});

test.each([
  [
    "a bug lasts from the version that introduced it to the one that shipped its fix",
    { family: [shipped("4.6.9")], introducedIn: ["4.6.2"], seenOn: ["4.5.0"] },
    { "4.6.1": "ruled-out", "4.6.2": "has", "4.6.9": "fixed", "4.7.0": "fixed", soon: "unknown" },
  ],
  [
    "a stream stands for its start",
    { introducedIn: ["4.6"] },
    { "4.5.30": "ruled-out", "4.6.0": "has", [NIGHTLY]: "has" },
  ],
  [
    "a bug that was backported came into each stream by itself",
    { introducedIn: ["4.7.3, 4.6.8"] },
    { "4.6.7": "ruled-out", "4.6.8": "has", "4.7.2": "ruled-out", "4.7.3": "has", "4.8.0": "has" },
  ],
  [
    "a backport shows that its stream has the bug",
    { family: [shipped("4.7.1"), shipped("4.6.9")], seenOn: ["4.7.0"] },
    { "4.5.9": "ruled-out", "4.6.1": "has", "4.6.9": "fixed", "4.7.0": "has" },
  ],
  [
    "another thing's version does not date it",
    { family: [member({ targetRelease: "4.6.z" })], seenOn: ["4.6.4", "1.29.4", "podman-4.1.1"] },
    { "4.6.3": "ruled-out", "4.6.4": "has" },
  ],
  [
    "a fix that waits for its release is in no released version",
    { family: [member({ status: "VERIFIED", fixedIn: NIGHTLY })] },
    { "4.6.3": "has", "4.6.0-rc.1": "unknown", [NIGHTLY]: "fixed" },
  ],
  [
    "a backport that found nothing to fix spares its stream",
    { family: [shipped("4.7.1"), closed("NOTABUG", { targetRelease: "4.6.z" })] },
    { "4.6.3": "ruled-out", "4.7.0": "has" },
  ],
  [
    "a bug that ended with its stream says nothing of the next",
    { family: [closed("EOL", { targetRelease: "4.6.z" })] },
    { "4.6.3": "has", "4.7.0": "ruled-out" },
  ],
])("%s", (_, fields, states) => {
  const judged = Object.keys(states).map((one) => [
    one,
    judgeVersion(fault(fields), one, record).state,
  ]);
  expect(Object.fromEntries(judged)).toEqual(states);
});

test("a cluster is affected only on the version that it was hit on", () => {
  const fields = { family: [shipped("4.6.9")], introducedIn: ["4.6.2"], platforms: ["aws"] };
  const judge = prepareJudge(fault(fields), record);
  const stateOf = (version, platform, ...hitOn) => judge({ version, platform, hitOn }).state;
  expect(stateOf("4.6.3", "gcp", "v4.6.3")).toBe("affected");
  expect(stateOf("4.6.4", "gcp", "4.6.3")).toBe("exposed");
  expect(stateOf("4.6.4", "gcp")).toBe("ruled-out");
  expect(stateOf("4.6.4", null)).toBe("exposed");
  expect(stateOf("4.6.9", "aws", "4.6.3")).toBe("fixed");
  expect(stateOf("4.6.9", "aws", "4.6.9")).toBe("regressed");
  expect(stateOf(null, "aws")).toBe("unknown");
});

test("a bug that names no version exposes no cluster", () => {
  const judge = prepareJudge(fault({}), record);
  expect(judge({ version: "4.6.3", platform: null, hitOn: [] }).state).toBe("unknown");
});

test("the remedy is the lowest later version that fixes the most", () => {
  const faults = [[shipped("4.6.5")], [shipped("4.7.2"), shipped("4.6.10")], [member()]].map(
    (family) => fault({ family }),
  );
  const released = ["4.7.2", "4.7.0", "4.6.11", "4.6.10", "4.6.5", "4.6.1"];
  expect(findRemedy(faults, "4.6.3", released, record)).toEqual({
    version: "4.6.10",
    fixed: faults.slice(0, 2),
  });
  expect(findRemedy(faults.slice(1), "4.7.0", released, record)?.version).toBe("4.7.2");
  expect(findRemedy(faults.slice(2), "4.6.3", released, record)).toBeNull();
});

test("an upgrade changes nothing about a family that is out of its reach", () => {
  const version = fc
    .tuple(fc.integer({ min: 1, max: 12 }), fc.constantFrom("", ".z", ".0", ".4", ".0-rc.1"))
    .map(([minor, rest]) => `4.${minor}${rest}`);
  const anyMember = fc
    .tuple(
      fc.constantFrom(null, "ERRATA", "WONTFIX", "EOL", "NOTABUG"),
      version,
      fc.option(version),
    )
    .map(([resolution, targetRelease, fixedIn]) =>
      resolution ? closed(resolution, { targetRelease, fixedIn }) : member({ targetRelease }),
    );
  const versions = fc.array(version, { maxLength: 2 });
  const family = fc.array(anyMember, { minLength: 1, maxLength: 2 });
  const parts = fc.record({ family, introducedIn: versions, seenOn: versions });
  fc.assert(
    fc.property(parts, version, version, (fields, from, to) => {
      const named = fields.family.flatMap(({ targetRelease, fixedIn }) => [targetRelease, fixedIn]);
      const isInReach = prepareReach({ from, to }, record.lineage);
      fc.pre(![...named, ...fields.introducedIn, ...fields.seenOn].some(isInReach));
      expect(judgeUpgrade(fault(fields), { from, to }, record)).toBeNull();
    }),
    { seed: 7, numRuns: 400 },
  );
});
