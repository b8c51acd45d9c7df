import { beforeAll, expect, test } from "vitest";
import { describeWorld } from "@/test/world";

const HOUR = 3_600_000;
const failure = (disk) =>
  `E0412 08:01:17.220134 911 mount.go:52] Failed to mount ${disk}: no space left on device`;

function* countsIn(value) {
  if (typeof value !== "object" || value === null) return;
  if ("query" in value) yield value;
  for (const inner of Object.values(value)) yield* countsIn(inner);
}

describeWorld("the dashboard", (world) => {
  beforeAll(async () => {
    const { qa, developer, reporter } = world;
    async function tested(result, hours) {
      const { id } = await reporter.file({
        actual: failure("10.0.0.4:/exports"),
        severity: "high",
      });
      await developer.api.bugs.transition({ id, status: "ON_QA" });
      await world.db.bug.update({
        where: { id },
        data: { readyAt: new Date(Date.now() - hours * HOUR) },
      });
      return qa.api.bugs.verify({ id, result, build: "5.0.1", notes: "As seen" });
    }
    await tested("pass", 2);
    await tested("pass", 10);
    const failed = await tested("fail", 1);
    await qa.api.comments.add({
      id: failed.id,
      text: "Which disk?",
      needinfo: "reporter@example.org",
    });
    const { id } = await qa.file({ component: "Storage" });
    await qa.api.bugs.transition({ id, status: "CLOSED", resolution: "EOL", comment: "Too old" });
    await qa.file({
      confidential: true,
      component: "Storage",
      actual: "panic: embargoed vault is sealed",
    });
  });

  test("has the figures of what happened", async () => {
    const dashboard = await world.reporter.api.dashboard.get({});
    expect(dashboard).toMatchObject({
      open: { count: 3 },
      needsMe: { questions: { count: 1 }, toFix: { count: 0 } },
      components: [{ name: "Etcd", count: 3 }],
      quality: { tested: { count: 3 }, failed: { count: 1 }, hoursToVerify: expect.closeTo(6, 1) },
      signatures: [{ bugs: { count: 3 } }],
    });
    expect(dashboard.activity[0]).toMatchObject({ action: "moved", to: "CLOSED", by: "qa" });
  });

  test.each(["reporter", "qa"])(
    "every number of a %s's is the length of the list behind it",
    async (role) => {
      const counts = [...countsIn(await world[role].api.dashboard.get({ by: "month" }))];
      expect(counts.length).toBeGreaterThan(40);
      for (const { count, query } of counts) {
        expect((await world[role].api.search.bugs({ q: query, limit: 1 })).total, query).toBe(
          count,
        );
      }
    },
  );
});
