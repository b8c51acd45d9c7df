import { expect, test } from "vitest";
import { migrationsToApply } from "@/server/platform/database/migrations";
import { faultLine } from "@/test/faults";
import { importContents } from "@/test/import-helpers";
import { runDueJobs } from "@/test/run-jobs";
import { describeWorld, refusalOf } from "@/test/world";
import { FILL_VERSIONS_JOB } from "./fill-shipped-versions";

const NIGHTLY = "6.2.0-0.nightly-2031-02-03-040506";

describeWorld("shipped versions", (world) => {
  const api = () => world.qa.api;
  const shippedIn = async (id) => (await api().bugs.get({ id })).shippedIn;
  const find = async (q) => (await api().search.bugs({ q })).items.map(({ id }) => id);
  let serial = 0;

  async function verify(id, build = NIGHTLY) {
    await api().bugs.transition({ id, status: "ON_QA", fixedIn: build, comment: "Try this" });
    await api().bugs.verify({ id, result: "pass", build });
  }
  async function ship(bugId, fields) {
    const { id, name } = await api().advisories.create({
      name: `SVBA-2031:${++serial}`,
      ...fields,
    });
    await api().advisories.changeBugs({ id, add: [bugId] });
    for (const state of ["ready", "shipped"]) await api().advisories.transition({ id, state });
    return { id, name };
  }

  test("a cluster is told the version that shipped the fix, and after a reopening the next", async () => {
    const text = faultLine("the walnut lease is torn");
    const told = async (version) => (await api().diagnose.run({ text, version })).matches[0];
    const { id } = await world.qa.file({ actual: text, targetRelease: "6.2.z" });
    await verify(id);
    const first = await ship(id, { version: "6.2.11" });
    expect((await told("6.2.2")).sentence).toBe(
      `Upgrade to 6.2.11 (${first.name}); you run 6.2.2.`,
    );
    expect((await told("6.2.11")).verdict).toBe("regression");

    await api().bugs.transition({ id, status: "ASSIGNED", comment: "It is back" });
    await api().advisories.edit({ id: first.id, version: "6.2.12" });
    expect(await shippedIn(id)).toBeNull();
    await verify(id, "6.2.0-0.nightly-2031-03-03-040506");
    await ship(id, { version: "6.2.15" });
    expect(await shippedIn(id)).toBe("6.2.15");
    expect((await told("6.2.12")).verdict).toBe("upgrade");
  });

  test("shipping releases the build of that version, whichever is recorded first", async () => {
    const text = faultLine("the hazel lease is torn");
    const record = async (name, previous?) =>
      (await api().builds.record({ product: "Platform", name, previous })).id;
    const isReleased = async (id) => (await api().builds.get({ id })).released;
    const { id } = await world.qa.file({ actual: text, targetRelease: "6.9.z" });
    await record("6.9.0-0.nightly-2031-02-03-040506", "6.9.1");
    await verify(id, "6.9.0-0.nightly-2031-02-03-040506");
    const [shipped, next] = [await record("v6.9.2", "6.9.1"), await record("6.9.3", "6.9.2")];
    const advisory = await ship(id, { version: "6.9.2" });
    expect([await isReleased(shipped), await isReleased(next)]).toEqual([true, false]);
    // Its line does not pass through the nightly, which alone would say "upgrade".
    expect((await api().diagnose.run({ text, version: "6.9.2" })).matches[0].verdict).toBe(
      "regression",
    );

    await api().advisories.edit({ id: advisory.id, version: "6.9.3" });
    expect(await isReleased(next)).toBe(true);
    await api().advisories.edit({ id: advisory.id, version: "6.9.4" });
    expect(await isReleased(await record("6.9.4"))).toBe(true);
    await api().advisories.edit({ id: advisory.id, version: null });
  });

  test("an advisory for any product lists its version under its bugs' product, and takes no other", async () => {
    const { id } = await world.qa.file();
    await verify(id);
    const advisory = await ship(id, { version: "6.7.7" });
    expect((await api().releaseNotes.versions({ product: "Platform" })).versions).toContain(
      "6.7.7",
    );
    await world.admin.api.products.create({ name: "Quarry" });
    const edit = api().advisories.edit({ id: advisory.id, product: "Quarry" });
    expect(await refusalOf(edit)).toBe("OTHER_PRODUCT");
  });

  test("a version that is added or corrected later reaches the bugs, and one that joins later", async () => {
    const [first, late] = [await world.qa.file(), await world.qa.file()];
    await verify(first.id);
    const { id, name } = await ship(first.id, {});
    expect(await shippedIn(first.id)).toBeNull();
    for (const version of ["6.3.1", "6.3.10"]) {
      await api().advisories.edit({ id, version });
      expect(await shippedIn(first.id)).toBe(version);
    }
    await verify(late.id);
    const closing = { status: "CLOSED", resolution: "ERRATA", advisory: name } as const;
    expect((await api().bugs.transition({ id: late.id, ...closing })).shippedIn).toBe("6.3.10");
  });

  test("a resolved Jira issue shipped in its released fix versions, which a search finds", async () => {
    const fixVersions = ["7.4.9", "Orbit 7.4.3", "7.5.1", "7.3.z"].map((name) => ({ name }));
    const issue = (key, status, resolution) => ({
      key,
      self: "https://jira.example.org/rest/api/2/issue/1",
      fields: {
        summary: "Leases tear",
        status: { name: status },
        resolution: resolution && { name: resolution },
        fixVersions: [...fixVersions, { name: "7.6.0", released: false }],
      },
    });
    const issues = [
      issue("SV-1", "Closed", "Done"),
      issue("SV-2", "In Progress", null),
      issue("SV-3", "Closed", "Won't Do"),
    ];
    const { bugs } = await importContents(world.db, [{ issues }]);
    expect(await Promise.all(bugs.map(shippedIn))).toEqual(["7.5.1, 7.4.3", null, null]);
    for (const value of ["7.4.3", "7.5.1", "7.4.1..7.4.10", ">7.4"])
      expect(await find(`shipped-in:${value}`), value).toEqual([bugs[0]]);
    expect(await find("shipped-in:7.4.4..7.5.0")).toEqual([]);

    await importContents(world.db, [{ issues: [issue("SV-1", "In Progress", null)] }]);
    expect(await shippedIn(bugs[0])).toBeNull();
  });

  test("an imported advisory's synopsis names the version, whichever file comes first", async () => {
    const bug = (id) => ({ id, summary: "Torn", status: "CLOSED", resolution: "ERRATA" });
    const source = "https://bugs.example.org";
    const advisory = {
      document: {
        title: "Harbour Advisory: Harbour 8.1.3 security update",
        tracking: { id: "HBSA-2031:0042", status: "final" },
        references: [9001, 9002].map((id) => ({ url: `${source}/show_bug.cgi?id=${id}` })),
      },
    };
    for (const content of [{ bugs: [bug(9001)] }, advisory, { bugs: [bug(9002)] }])
      await importContents(world.db, [content], { source });
    expect(await find("shipped-in:8.1.3")).toHaveLength(2);
  });

  test("the upgrade reads versions from the synopses that name one", async () => {
    const bugs = [];
    for (const synopsis of ["Orbit 6.4.2 bug fix update", "Orbit 6.4 general availability"]) {
      const { id } = await world.qa.file();
      await verify(id);
      await ship(id, { synopsis });
      bugs.push(id);
    }
    const { sql } = migrationsToApply(world.engine, []).find(({ name }) => /shipped/.test(name));
    await world.db.$executeRawUnsafe(sql.match(/^INSERT[^;]+/m)[0]);
    await runDueJobs(world.db, [FILL_VERSIONS_JOB]);
    expect(await Promise.all(bugs.map(shippedIn))).toEqual(["6.4.2", null]);
  });
});
