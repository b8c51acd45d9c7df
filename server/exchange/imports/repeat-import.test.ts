import { expect, test } from "vitest";
import { purgeSecret } from "@/server/administration/purges/purge-secret";
import { listEarlierTexts } from "@/server/tracking/comments/earlier-texts";
import { importContents } from "@/test/import-helpers";
import { describeWorld } from "@/test/world";

const comment = (count: number, text: string) => ({
  count,
  text,
  creator: "kai@example.org",
  creation_time: `2024-01-0${count + 1}T00:00:00Z`,
});
const exported = (id: number, changes: object = {}) => ({
  id,
  summary: "Registry pod is evicted",
  status: "NEW",
  severity: "low",
  priority: "P3",
  keywords: ["Triaged", "Flaky"],
  depends_on: [9],
  last_change_time: "2024-02-01T00:00:00Z",
  comments: [comment(0, "It goes at night."), comment(1, "Again")],
  ...changes,
});
const LATER = { last_change_time: "2024-03-01T00:00:00Z" };

describeWorld("importing again", (world) => {
  const load = (bug: object, dryRun = false) => importContents(world.db, [[bug]], { dryRun });
  const get = (id: number) => world.admin.api.bugs.get({ id });
  const commentsOf = async (bugId: number) =>
    (await world.db.comment.findMany({ where: { bugId }, orderBy: { number: "asc" } })).map(
      ({ number, text }) => [number, text],
    );

  test("the same file changes nothing, not even what was edited here", async () => {
    await load(exported(100));
    await world.qa.api.bugs.edit({ id: 100, revision: 1, severity: "urgent", keywords: [] });
    const before = await get(100);
    expect(await load(exported(100))).toMatchObject({ created: 0, updated: 0, unchanged: 1 });
    expect(await get(100)).toEqual(before);
  });

  test("a status that arrives entails what it would if someone here had set it", async () => {
    const { api } = world.qa;
    const on = (month: number, changes: object) =>
      load(exported(150, { last_change_time: `2024-0${month}-01T00:00:00Z`, ...changes }));
    const row = () => world.db.bug.findUniqueOrThrow({ where: { id: 150 } });
    await on(2, { status: "ON_QA" });
    await api.bugs.verify({ id: 150, result: "fail", build: "4.8.1", notes: "Still there" });
    await api.bugs.transition({ id: 150, status: "ON_QA" });
    await on(3, { status: "POST" });
    expect(await row()).toMatchObject({ status: "POST", failedQa: true });

    await on(4, { status: "VERIFIED" });
    expect(await row()).toMatchObject({ failedQa: false, verifiedAt: expect.any(Date) });
    const { id } = await api.advisories.create({ name: "FXBA-2031:0150" });
    await api.advisories.changeBugs({ id, add: [150] });
    await world.db.bug.update({ where: { id: 150 }, data: { regressionAt: new Date() } });
    await on(5, { status: "CLOSED", resolution: "CURRENTRELEASE" });
    expect(await row()).toMatchObject({ regressionAt: expect.any(Date) });
    expect((await get(150)).advisories).toEqual([]);

    await on(6, { status: "ASSIGNED" });
    expect(await row()).toMatchObject({ verifiedAt: null, closedAt: null, regressionAt: null });
  });

  test("a newer export updates a bug, keeps local edits and doubles no comment", async () => {
    await load(exported(200));
    await world.qa.api.bugs.edit({
      id: 200,
      revision: 1,
      severity: "urgent",
      keywords: { add: ["Local"], remove: ["Triaged"] },
    });
    await world.qa.api.comments.add({ id: 200, text: "Written here" });
    const newer = exported(200, {
      ...LATER,
      summary: "Registry pod is starved",
      status: "VERIFIED",
      severity: "high",
      keywords: ["Triaged", "Upgrades"],
      depends_on: [],
      comments: [
        comment(0, "It goes at night."),
        comment(1, "Again, edited"),
        comment(2, "Written there"),
      ],
    });
    const expected = { updated: 1, spared: [{ id: 200, fields: ["severity"] }] };
    expect(await load(newer, true)).toMatchObject(expected);
    expect((await get(200)).status).toBe("NEW");

    expect(await load(newer)).toMatchObject(expected);
    expect(await get(200)).toMatchObject({
      status: "VERIFIED",
      severity: "urgent",
      keywords: ["Local", "Upgrades"],
      dependsOn: [],
      verifications: [{ valid: true }],
    });
    expect(await commentsOf(200)).toEqual([
      [1, "Again, edited"],
      [2, "Written here"],
      [3, "Written there"],
    ]);
    expect(
      await world.db.history.findFirst({ where: { bugId: 200, field: "status" } }),
    ).toMatchObject({ from: "NEW", to: "VERIFIED" });
    expect((await world.qa.api.search.bugs({ q: "starved" })).total).toBe(1);
    expect(await load(newer)).toMatchObject({ unchanged: 1 });
  });

  test("an older export, or one with fewer fields, takes nothing away", async () => {
    await load(exported(300, { ...LATER, status: "POST" }));
    expect(await load(exported(300))).toMatchObject({ unchanged: 1 });
    expect(
      await importContents(world.db, ["Bug ID,Summary,Priority\n300,Registry pod is evicted,P1\n"]),
    ).toMatchObject({ updated: 1 });
    expect(await get(300)).toMatchObject({
      status: "POST",
      priority: "urgent",
      description: "It goes at night.",
      keywords: ["Flaky", "Triaged"],
    });
  });

  test.each([
    [600, { creation_time: "2020-01-01T00:00:00Z" }, { creation_time: "2023-06-01T00:00:00Z" }],
    [601, { product: "Maps", component: "general" }, { product: "Mail", component: "general" }],
    [602, {}, { creation_time: "2024-02-20T00:00:00Z" }],
  ])(
    "another tracker's bug %i overwrites nothing, even if neither tracker is named",
    async (id, first, second) => {
      await load(exported(id, first));
      expect(await load(exported(id, { ...LATER, summary: "Unrelated", ...second }))).toMatchObject(
        {
          updated: 0,
          skipped: [{ reason: expect.stringContaining("--source") }],
        },
      );
    },
  );

  test("a bug reopened in the source is no longer a duplicate", async () => {
    await load(exported(400, { status: "CLOSED", resolution: "DUPLICATE", dupe_of: 100 }));
    await load(exported(400, { ...LATER, status: "REOPENED" }));
    expect(await get(400)).toMatchObject({
      status: "NEW",
      resolution: null,
      closedAt: null,
      duplicateOf: null,
    });
  });

  const withComments = (id: number, month: number, ...texts: string[]) =>
    exported(id, {
      last_change_time: `2024-0${month}-01T00:00:00Z`,
      comments: ["", ...texts].map((text, count) => comment(count, text)),
    });
  const finds = async (q: string) => (await world.reporter.api.search.bugs({ q })).total;

  test("a comment follows its rewording in the source, unless it was edited here", async () => {
    await load(withComments(700, 2, "On aspen", "On birch", "On\ncedar"));
    const [first, second] = (await world.admin.api.comments.list({ id: 700 })).items;
    await world.admin.api.comments.edit({ id: second.id, text: "Edited here" });
    expect(await load(withComments(700, 3, "On alder", "On beech", "On cedar"))).toMatchObject({
      updated: 1,
      spared: [{ id: 700, fields: ["comment 2"] }],
    });
    expect(await load(withComments(700, 5, "On acacia", "On beech"))).toMatchObject({ spared: [] });
    expect(await load(withComments(700, 4, "On apple"))).toMatchObject({ unchanged: 1 });
    const undated = { ...withComments(700, 4, "On alder"), last_change_time: undefined };
    expect(await load(undated)).toMatchObject({ unchanged: 1 });

    expect(await commentsOf(700)).toEqual([
      [1, "On acacia"],
      [2, "Edited here"],
      [3, "On\ncedar"],
    ]);
    expect([await finds("aspen"), await finds("acacia")]).toEqual([0, 1]);
    const earlier = await listEarlierTexts(world.admin, first.id);
    expect(earlier.map(({ text }) => text)).toEqual(["On aspen", "On alder"]);
  });

  test("a secret that was purged here does not come back", async () => {
    const secret = "correct-horse-staple";
    await load(withComments(800, 2, `Say ${secret} at the door`));
    await purgeSecret(world.admin, { secret, dryRun: false });
    await load(withComments(800, 3, `Say ${secret} at the door`));
    await load(withComments(800, 4, `Say ${secret} at the gate`));
    expect(await commentsOf(800)).toEqual([[1, expect.not.stringContaining(secret)]]);
  });

  test("nor does it in a field that has no place here", async () => {
    const secret = "battery-staple-horse";
    await load(exported(810, { cf_door: `Say ${secret}` }));
    await purgeSecret(world.admin, { secret, dryRun: false });
    await load(exported(810, { ...LATER, cf_door: `Say ${secret}` }));
    expect(JSON.stringify((await get(810)).source)).toMatch(/Say \[REDACTED\]/);
  });

  test("a file that was removed here stays away", async () => {
    const attachments = [{ id: 1, file_name: "dump.txt", data: btoa("A customer's dump") }];
    await load(exported(820, { attachments }));
    const { id } = await world.db.attachment.findFirstOrThrow({ where: { bugId: 820 } });
    await world.admin.api.attachments.remove({ id });
    await load(exported(820, { ...LATER, attachments }));
    expect(await world.db.attachment.count({ where: { bugId: 820 } })).toBe(0);
  });

  test("a description that is made private in the source hides the bug", async () => {
    await load(exported(830));
    const comments = [{ ...comment(0, "It goes at night."), is_private: true }];
    await load(exported(830, { ...LATER, comments }));
    expect((await get(830)).confidential).toBe(true);
  });

  test("a workaround that goes with its comment is not left in the history", async () => {
    const told = comment(1, "Workaround: drain the Satinwood node first");
    await load(exported(835, { comments: [comment(0, "It goes."), told] }));
    expect((await get(835)).workaround).toContain("Satinwood");
    const comments = [comment(0, "It goes."), { ...told, is_private: true }];
    await load(exported(835, { ...LATER, comments }));
    const { bugs, history } = world.reporter.api;
    const seen = [(await bugs.get({ id: 835 })).workaround, await history.timeline({ id: 835 })];
    expect(JSON.stringify(seen)).not.toContain("Satinwood");
  });

  test("a reopening in the source outdates the build that held the fix", async () => {
    await load(exported(840, { product: "Platform", status: "MODIFIED" }));
    const build = await world.qa.api.builds.record({
      product: "Platform",
      name: "3.3.1",
      bugs: [840],
    });
    expect(build.bugs).toEqual([840]);
    await load(exported(840, { product: "Platform", status: "ON_QA", ...LATER }));
    const last_change_time = "2024-04-01T00:00:00Z";
    await load(exported(840, { product: "Platform", status: "VERIFIED", last_change_time }));
    await load(
      exported(840, {
        product: "Platform",
        status: "ASSIGNED",
        last_change_time: "2024-05-01T00:00:00Z",
      }),
    );
    expect(await world.db.buildBug.count({ where: { bugId: 840, outdatedAt: null } })).toBe(0);
  });

  test("someone who is invited stays one person, and their bugs follow the source", async () => {
    await load(exported(850, { assigned_to: "pat" }));
    const personId = (await get(850)).assignee.id;
    await world.admin.api.accounts.invite({
      email: "pat@example.org",
      role: "developer",
      personId,
    });
    await load(exported(851, { assigned_to: "pat" }));
    expect((await get(851)).assignee.id).toBe(personId);
    await load(exported(850, { ...LATER, assigned_to: "sam" }));
    expect((await get(850)).assignee.name).toBe("sam");
  });

  test("a comment made private in the source is hidden here too, with its links", async () => {
    const text = "Customer Zebrawood, https://github.com/example/customer/pull/1";
    await load(withComments(500, 2, text));
    expect((await get(500)).links).toHaveLength(1);
    await load(
      exported(500, {
        ...LATER,
        comments: [comment(0, ""), { ...comment(1, text), is_private: true }],
      }),
    );
    expect(await finds("Zebrawood")).toBe(0);
    expect((await get(500)).links).toEqual([]);
    expect((await world.qa.api.search.bugs({ q: "Zebrawood" })).total).toBe(1);
  });
});
