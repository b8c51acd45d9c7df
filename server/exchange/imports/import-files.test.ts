import { expect, test } from "vitest";
import { importContents } from "@/test/import-helpers";
import * as samples from "@/test/import-samples";
import { describeWorld, refusalOf } from "@/test/world";

describeWorld("importing", (world) => {
  const load = (source: string, ...bugs: object[]) => importContents(world.db, [bugs], { source });
  const get = (id = 0) => world.admin.api.bugs.get({ id });

  test("brings a bug over whole, split, redacted and searchable, and tells nobody", async () => {
    await importContents(world.db, [samples.CSAF]);
    const report = await importContents(world.db, [samples.BUGZILLA_XML]);
    expect(report).toMatchObject({
      created: 1,
      bugs: [7001],
      skipped: [{ where: "export, line 4" }],
    });
    expect(await get(7001)).toMatchObject({
      product: "Harbour",
      steps: ["Add a route", "Reload the router"],
      signatures: [{ role: "cause", template: expect.stringContaining("cannot bind socket") }],
      verifications: [{ kind: "imported", result: "pass", build: "4.11.0-rc.2", valid: true }],
      advisories: [{ name: "HBSA-2024:0042" }],
      dependsOn: [{ id: null, sourceId: "6990" }],
      source: { url: "https://bugs.example.org/show_bug.cgi?id=7001", extra: { op_sys: "Linux" } },
    });
    expect(await world.db.comment.findMany()).toMatchObject([
      { number: 3, private: true, text: "Their login has password: [REDACTED]" },
    ]);
    expect(await world.db.attachment.findMany()).toMatchObject([
      { name: "router.log", checked: true },
    ]);
    expect((await world.qa.api.search.bugs({ q: '"routes vanish"' })).total).toBe(1);
    expect((await world.qa.api.search.bugs({ q: "Lantern" })).total).toBe(0);
    expect(await refusalOf(world.reporter.api.bugs.get({ id: 7001 }))).toBe("NOT_FOUND");
    expect(await world.db.job.count()).toBe(0);
    expect(
      await world.db.person.findUnique({ where: { key: "oren@example.org" } }).account(),
    ).toBeNull();
  });

  test("keeps a free number, reports a taken one, and leaves the next free one for a filing", async () => {
    const first = await world.qa.file();
    const report = await load(
      "one",
      { id: first.id, summary: "Taken" },
      { id: first.id + 1, summary: "Free" },
    );
    expect(report).toMatchObject({
      bugs: [first.id + 2, first.id + 1],
      renumbered: [{ from: first.id, to: first.id + 2 }],
    });
    expect((await world.qa.file()).id).toBe(first.id + 3);
    expect(
      await load("two", { id: first.id + 1, summary: "Same number, other tracker" }),
    ).toMatchObject({ created: 1 });
  });

  test("steps over the run of numbers that it fills, so that the next filing need not", async () => {
    const { id } = await world.qa.file();
    const readCounter = async () =>
      (await world.db.counter.findUniqueOrThrow({ where: { name: "bug" } })).value;
    const bugs = (...steps: number[]) => steps.map((step) => ({ id: id + step, summary: "Kept" }));
    await load("run", ...bugs(3, 2, 5));
    expect(await readCounter()).toBe(id);
    await load("run", ...bugs(1));
    expect(await readCounter()).toBe(id + 3);
    expect([(await world.qa.file()).id, (await world.qa.file()).id]).toEqual([id + 4, id + 6]);
  });

  test("resolves a relation when its other end arrives, and never loops", async () => {
    const duplicate = { status: "CLOSED", resolution: "DUPLICATE" };
    await load(
      "ties",
      { id: 101, summary: "A", ...duplicate, dupe_of: 102, depends_on: [103] },
      { id: 103, summary: "C", depends_on: [104], blocks: [101] },
    );
    expect((await get(101)).duplicateOf).toMatchObject({
      id: null,
      tracker: "ties",
      sourceId: "102",
    });
    await load(
      "ties",
      { id: 102, summary: "B", ...duplicate, dupe_of: 101 },
      { id: 104, summary: "D", depends_on: [101, 104] },
    );
    expect(await get(101)).toMatchObject({ duplicateOf: { id: 102 }, dependsOn: [{ id: 103 }] });
    expect((await get(102)).duplicateOf).toBeNull();
    expect(await get(104)).toMatchObject({ dependsOn: [], blocks: [{ id: 103 }] });
  });

  test("joins a Launchpad bug with its tasks and messages, in any order", async () => {
    const { bug, tasks, messages } = samples.LAUNCHPAD_REPLIES;
    expect((await importContents(world.db, [messages])).skipped[0]?.reason).toContain(
      "has not been imported",
    );
    const report = await importContents(world.db, [messages, tasks, bug]);
    expect(report.created).toBe(1);
    expect(await get(report.bugs[0])).toMatchObject({
      product: "cinder",
      status: "NEW",
      severity: "high",
      needinfo: [{ from: { name: "kai" } }],
      source: { extra: { "task in nova": "Invalid, Low" } },
    });
    expect(await importContents(world.db, [bug, tasks, messages])).toMatchObject({ unchanged: 1 });
    expect(await world.db.comment.count({ where: { bugId: report.bugs[0] } })).toBe(1);
  });

  test("a text without an id is known by its words", async () => {
    const first = await importContents(world.db, ["Nodes flap\n\nEvery ten minutes."], {
      product: "platform",
    });
    expect((await get(first.bugs[0])).product).toBe("Platform");
    expect(
      await importContents(world.db, ["Nodes flap\r\n\r\nEvery ten minutes.\r\n"]),
    ).toMatchObject({ unchanged: 1, bugs: first.bugs });
  });

  test("a dry run writes nothing, and an interrupted import is finished by running it again", async () => {
    const bugs = Array.from({ length: 650 }, (_, index) => ({
      id: 20_000 + index,
      summary: "One of many",
      product: "Bulk",
    }));
    expect(await importContents(world.db, [bugs.slice(0, 3)], { dryRun: true })).toMatchObject({
      created: 3,
    });
    expect(await world.db.product.count({ where: { name: "Bulk" } })).toBe(0);

    const onProgress = (done: number) =>
      done > 200 ? Promise.reject(new Error("Power cut")) : undefined;
    await expect(importContents(world.db, [bugs], { onProgress })).rejects.toThrow("Power cut");
    expect(await importContents(world.db, [bugs])).toMatchObject({
      unchanged: 200,
      created: 450,
      bugs: bugs.map(({ id }) => id),
    });
  }, 60_000);
});
