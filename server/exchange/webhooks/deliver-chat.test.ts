import { expect, test } from "vitest";
import { CHAT_KINDS } from "@/domain/notifications/webhook-events";
import { addWebhook } from "@/test/add-webhook";
import { runAllJobs, runDueJobs } from "@/test/run-jobs";
import { changeSettings } from "@/test/settings";
import { describeWorld, refusalOf } from "@/test/world";

describeWorld("a chat", (world) => {
  /** Mattermost's, which is the easiest to read. */
  async function addChat(fields = {}) {
    const added = await addWebhook(world, { kind: "mattermost", ...fields });
    async function read() {
      await runDueJobs(world.db);
      return added.receiver.deliveries
        .splice(0)
        .map(({ body }) => JSON.parse(body).text.split("\n"));
    }
    return { ...added, read };
  }

  test("is told who did what to a bug, in the words of its page", async () => {
    changeSettings({ publicUrl: "https://fixline.test" });
    const { read } = await addChat();
    const { id } = await world.reporter.file({ summary: "Quorum is lost", severity: "urgent" });
    const title = (anchor = "") =>
      `[Bug ${id}](https://fixline.test/bugs/${id}${anchor}) \`Quorum is lost\``;
    expect(await read()).toEqual([
      [title(), "`Platform / Etcd` · Urgent · New", "`reporter` filed it"],
    ]);

    const { bugs } = world.developer.api;
    await bugs.edit({ id, watchers: { add: ["me"] } });
    await bugs.transition({ id, status: "ON_QA", fixedIn: "5.0.1", comment: "Over to\n@all" });
    const [moved, ...others] = await read();
    expect(others).toEqual([]);
    expect(moved[0]).toBe(title("#c1"));
    expect(moved.slice(2).sort()).toEqual([
      "`developer` moved it from New to Ready for QA",
      "`developer` set the fixed-in build to `5.0.1`",
      "`developer` wrote: `Over to @all`",
    ]);

    await world.qa.api.bugs.verify({ id, result: "fail", build: "5.0.1", notes: "Lost again" });
    expect((await read())[0][2]).toBe("`qa` failed the fix on `5.0.1`: `Lost again`");
  });

  test("gets one message for a bulk edit, of the bugs that its search finds", async () => {
    const ids = [];
    for (let n = 0; n < 14; n++) {
      const component = n === 0 ? "Storage" : "Etcd";
      ids.push((await world.qa.file({ component, confidential: n === 1 })).id);
    }
    await runDueJobs(world.db);
    const { read } = await addChat({ query: "component:Etcd", events: ["triaged"] });
    await world.qa.api.bugs.bulkEdit({ ids, fields: { priority: "high" } });
    expect(await read()).toEqual([
      [
        "`qa` changed 12 bugs: priority",
        ...ids.slice(2, 12).map((id) => `Bug ${id} \`A made-up fault\` · New`),
        "and 2 more",
      ],
    ]);
  });

  test("hears nothing confidential, nor what became so while it was down", async () => {
    const { receiver, id: webhookId, read } = await addChat();
    const { api, file } = world.qa;
    receiver.status = 429;
    const { id } = await file();
    await api.comments.add({ id, text: "At Example Bank", private: true });
    await file({ confidential: true, blocks: [id] });
    expect(await read()).toHaveLength(1);

    receiver.status = 200;
    await api.bugs.edit({ id, revision: 1, confidential: true });
    await runAllJobs(world.db);
    expect(await read()).toEqual([]);
    const edit = world.admin.api.webhooks.edit({ id: webhookId, includeConfidential: true });
    expect(await refusalOf(edit)).toBe("CHAT_IS_PUBLIC");
  });

  test("keeps its address secret, through an edit and a failure", async () => {
    const { webhooks, jobs } = world.admin.api;
    const { receiver, id, secret } = await addChat();
    await webhooks.edit({ id, url: `${receiver.url}/zebrafinch?sig=zebrafinch` });
    const [listed] = (await webhooks.list()).items;
    await webhooks.edit({ ...listed, name: "Channel" });
    receiver.status = 404;
    await world.qa.file();
    await runDueJobs(world.db);
    expect(receiver.deliveries).toMatchObject([{ url: "/hook/zebrafinch?sig=zebrafinch" }]);

    const known = [
      await webhooks.list(),
      await jobs.listFailed({}),
      await world.db.webhook.findMany(),
    ];
    expect(JSON.stringify(known)).toContain("The chat answered with status 404");
    expect(JSON.stringify(known)).not.toContain("zebrafinch");
    expect(secret).toBeNull();
    expect(await refusalOf(webhooks.replaceSecret({ id }))).toBe("NO_SECRET");
    expect(await refusalOf(webhooks.edit({ id, kind: "json" }))).toBe("KIND_IS_FIXED");
  });

  test.each(CHAT_KINDS)("%s gets a test, and the longest news within its limit", async (kind) => {
    const { receiver, id } = await addWebhook(world, { kind });
    expect(await world.admin.api.webhooks.test({ id })).toMatchObject({ error: null });
    expect(receiver.deliveries[0].body).toContain("Fixline can post here");

    const long = (length) => "語".repeat(length);
    const { id: bugId } = await world.qa.file({ summary: long(1000) });
    const fields = { version: long(255), fixedIn: long(1000), keywords: [long(255)] };
    await world.qa.api.bugs.bulkEdit({ ids: [bugId], fields, comment: long(15_000) });
    await runDueJobs(world.db);
    const sizes = receiver.deliveries.map(({ body }) => Buffer.byteLength(body));
    expect(sizes).toHaveLength(3);
    expect(Math.max(...sizes)).toBeLessThan(16_000);
  });
});
