import { expect, test } from "vitest";
import { faultLine, ship } from "@/test/faults";
import { runDueJobs } from "@/test/run-jobs";
import { describeWorld, refusalOf } from "@/test/world";

// Each test has a major version of its own, so that its bugs reach no other's clusters.
describeWorld("clusters", (world) => {
  const product = "Platform";
  const put = (name: string, version: string, platform?: string | null) =>
    world.qa.api.clusters.report({ name, product, version, platform });
  const read = (name: string, who = world.qa) => who.api.clusters.get({ name });
  async function sight(reason: string, cluster: string | undefined, more = {}) {
    await world.reporter.api.diagnose.run({
      text: faultLine(reason),
      cluster,
      record: true,
      ...more,
    });
    await runDueJobs(world.db, ["clusters-sighted"]);
  }
  async function reach(id: number, prefix: string) {
    const { items } = await world.qa.api.clusters.ofBug({ id });
    return items.flatMap(({ name, state }) => (name.startsWith(prefix) ? `${name} ${state}` : []));
  }
  async function shipIn(id: number, version: string) {
    await ship(world.qa.api, id, version, `ORBA-2025:${1000 + id}`);
    const { items } = await world.qa.api.advisories.list({});
    const advisory = items.find(({ name }) => name === `ORBA-2025:${1000 + id}`);
    await world.qa.api.advisories.edit({ id: advisory.id, version });
  }

  test("a report adds a cluster, keeps its history, and may be repeated", async () => {
    const name = "arn:aws:eks:eu-west-1:cluster/shop ü";
    await put(name, "1.1.0", "aws");
    await put(name, "1.1.0");
    expect(await put(name, "1.1.4")).toMatchObject({ name, version: "1.1.4", platform: "aws" });
    expect((await read(name)).history).toMatchObject([{ version: "1.1.4" }, { version: "1.1.0" }]);
    expect(await put(name, "1.1.4", null)).toMatchObject({ platform: null });
    expect((await world.reporter.api.clusters.list({ q: "SHOP 1.1" })).total).toBe(1);
    expect((await world.reporter.api.clusters.list({ q: "shop%" })).total).toBe(0);
  });

  test("is added only once, and an edit changes only what it names", async () => {
    const { clusters } = world.qa.api;
    const name = "by-hand";
    const added = await clusters.add({ name, product, version: "1.1.0", platform: "aws" });
    expect(await refusalOf(clusters.add({ name, product, version: "9.0" }))).toBe("NAME_TAKEN");
    expect(await clusters.edit({ name, platform: "gcp" })).toEqual({ ...added, platform: "gcp" });

    const { retiredAt } = await clusters.edit({ name, retired: true });
    expect(await clusters.edit({ name, version: "2026.1" })).toMatchObject({
      product,
      version: "2026.1",
      platform: "gcp",
      retiredAt,
    });
    expect((await read(name)).history).toMatchObject([{ version: "2026.1" }, { version: "1.1.0" }]);
    expect(await clusters.edit({ name, retired: false })).toMatchObject({ retiredAt: null });
    expect(await refusalOf(clusters.edit({ name: "nobody", version: "1.1.0" }))).toBe("NOT_FOUND");
    expect(await refusalOf(world.reporter.api.clusters.edit({ name, retired: false }))).toBe(
      "FORBIDDEN",
    );
  });

  test("is written by the staff, with a ci key too, and read by those who are signed in", async () => {
    const report = { name: "guarded", product, version: "1.2.0" };
    await (await world.addPerson("robot", "developer", "ci")).api.clusters.report(report);
    expect(await refusalOf(world.reporter.api.clusters.report(report))).toBe("FORBIDDEN");
    await expect(world.qa.api.clusters.report({ ...report, product: "X" })).rejects.toThrow(
      'no product "X"',
    );
    await world.admin.api.installation.editAccess({ publicReading: true });
    const { id } = await world.qa.file();
    for (const path of [
      "/clusters",
      "/clusters/guarded",
      `/bugs/${id}/clusters`,
      "/alertmanager/lost",
    ])
      expect((await world.nobody.fetch(path)).status, path).toBe(401);
  });

  test("a bug reaches the clusters between its origin and its fix, on its platform", async () => {
    const fields = { introducedIn: "4.2.2", targetRelease: "4.2.z", platform: "aws" };
    const { id } = await world.qa.file({ ...fields, actual: faultLine("lease is stale") });
    await put("a-early", "4.2.1", "aws");
    await put("a-quiet", "4.2.3", "aws");
    await put("a-other", "4.2.3", "gcp");
    await put("a-late", "4.2.8", "aws");
    await sight("lease is stale", "a-seen", { product, version: "4.2.3" });
    await shipIn(id, "4.2.7");
    expect(await reach(id, "a-")).toEqual(["a-seen affected", "a-quiet exposed"]);
    expect((await world.qa.api.clusters.list({ q: "a-seen" })).items).toMatchObject([
      { bugs: [{ id, state: "affected", fixedIn: "4.2.7" }] },
    ]);

    await put("a-seen", "4.2.4");
    await world.qa.api.clusters.edit({ name: "a-quiet", retired: true });
    expect(await reach(id, "a-")).toEqual(["a-seen exposed"]);
    expect((await world.qa.api.clusters.list({ retired: true })).items).toMatchObject([
      { name: "a-quiet" },
    ]);
    await put("a-seen", "4.2.7");
    await put("a-quiet", "4.2.3");
    expect(await reach(id, "a-")).toEqual(["a-quiet exposed"]);
    expect(await read("a-seen")).toMatchObject({ bugs: [{ id, state: "fixed" }], remedy: null });
  });

  test("a sighting without a version is of the one that the cluster ran then", async () => {
    const { id } = await world.qa.file({ version: "8.1.0", actual: faultLine("mount is busy") });
    await put("b-moving", "8.1.1");
    await sight("mount is busy", "b-moving");
    expect(await reach(id, "b-")).toEqual(["b-moving affected"]);
    await put("b-moving", "8.1.2");
    expect(await reach(id, "b-")).toEqual(["b-moving exposed"]);
  });

  test("a cluster is told the lowest release that fixes what it has hit, as far as the reader may know", async () => {
    const file = async (reason: string, more = {}) => {
      const bug = await world.qa.file({ version: "12.1.0", actual: faultLine(reason), ...more });
      await sight(reason, "c-sick", { version: "12.1.1" });
      return bug.id;
    };
    const early = await file("queue is wedged");
    const hidden = await file("vault is unsealed", { confidential: true });
    const open = await file("clock has drifted");
    await shipIn(early, "12.1.4");
    await shipIn(hidden, "12.1.10");
    const { bugs, remedy } = await read("c-sick");
    expect(bugs.map(({ id }) => id)).toEqual([open, hidden, early]);
    expect(remedy).toEqual({ version: "12.1.10", fixes: [hidden, early] });
    expect(await read("c-sick", world.stranger)).toMatchObject({
      bugs: [{ id: open }, { id: early }],
      remedy: { version: "12.1.4", fixes: [early] },
    });
    expect(await refusalOf(world.stranger.api.clusters.ofBug({ id: hidden }))).toBe("NOT_FOUND");
  });

  test("what was seen of a duplicate counts for its original", async () => {
    const { id } = await world.qa.file({ introducedIn: "16.0.0" });
    const duplicate = await world.qa.file({ actual: faultLine("shard is orphaned") });
    await sight("shard is orphaned", "d-twin", { version: "16.0.2" });
    const closing = { status: "CLOSED", resolution: "DUPLICATE", duplicateOf: id } as const;
    await world.qa.api.bugs.transition({ id: duplicate.id, ...closing });
    expect(await reach(id, "d-")).toEqual(["d-twin affected"]);
    expect((await read("d-twin")).bugs).toMatchObject([{ id }]);
  });

  test("alerts that Alertmanager left out are counted once, however often it repeats the group", async () => {
    const send = (groupKey: string, truncatedAlerts: number, cluster?: string) =>
      world.reporter.api.sightings.receiveAlerts({
        alerts: [],
        groupKey,
        truncatedAlerts,
        commonLabels: cluster ? { cluster } : {},
      });
    expect(await send("storm", 40, "f-loud")).toMatchObject({ lost: 40 });
    await send("storm", 40, "f-loud");
    await send("storm", 0, "f-loud");
    await send("drizzle", 2);
    const count = async (cluster?: string) =>
      (await world.reporter.api.sightings.lostAlerts({ cluster })).count;
    expect([await count(), await count("f-loud"), await count("f-quiet")]).toEqual([42, 40, 0]);
  });

  test("a bundle finds its cluster by the id that it carries", async () => {
    const record = (id: string, version: string, cluster?: string) => {
      const bundle = { id, updatingTo: null, problems: [], problemsLeftOut: 0 };
      return sight("", cluster, { text: undefined, excerpts: [], bundle, version });
    };
    await record("3f2a", "20.0.1", "e-named");
    await record("3f2a", "20.0.2");
    await record("9c1d", "20.0.3");
    expect(await read("e-named")).toMatchObject({ product, version: "20.0.2" });
    expect(await read("9c1d")).toMatchObject({ version: "20.0.3" });
  });
});
