import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { describeWorld, refusalOf } from "@/test/world";

describeWorld("comments", (world) => {
  test("they are numbered in turn, even when they race, and come in pages", async () => {
    const { id } = await world.reporter.file();
    await Promise.all([1, 2, 3].map((n) => world.qa.api.comments.add({ id, text: `Note ${n}` })));
    const first = await world.qa.api.comments.list({ id, limit: 2 });
    const second = await world.qa.api.comments.list({
      id,
      limit: 2,
      cursor: first.nextCursor ?? "",
    });
    expect([...first.items, ...second.items].map(({ number }) => number)).toEqual([1, 2, 3]);
    expect(second).toMatchObject({ total: 3, nextCursor: null });
  });

  test("a private one is for the staff and its author, links included", async () => {
    const { id } = await world.reporter.file();
    const comment = await world.stranger.api.comments.add({
      id,
      text: "See https://github.com/example/vault/pull/3",
    });
    expect((await world.reporter.api.bugs.get({ id })).links).toHaveLength(1);
    await world.qa.api.comments.edit({ id: comment.id, private: true });
    const totals = [world.stranger, world.developer, world.reporter].map(
      async (who) => (await who.api.history.timeline({ id })).entries.length,
    );
    expect(await Promise.all(totals)).toEqual([1, 1, 0]);
    expect((await world.reporter.api.bugs.get({ id })).links).toEqual([]);
    expect(await refusalOf(world.reporter.api.comments.edits(comment))).toBe("NOT_FOUND");
  });

  test("a link stays while a public comment has it too", async () => {
    const { id } = await world.reporter.file();
    const text = "See https://github.com/example/vault/pull/4";
    const first = await world.qa.api.comments.add({ id, text });
    const second = await world.qa.api.comments.add({ id, text });
    const countLinks = async () => (await world.reporter.api.bugs.get({ id })).links.length;
    await world.qa.api.comments.edit({ id: first.id, private: true });
    expect(await countLinks()).toBe(1);
    await world.qa.api.comments.edit({ id: second.id, private: true });
    expect(await countLinks()).toBe(0);
  });

  test("making one private also hides the errors that clones copied from it", async () => {
    const { id } = await world.reporter.file();
    const text = "E0412 08:01:17.220134 911 vault.go:52] Failed to unseal the vault: bad shard";
    const comment = await world.qa.api.comments.add({ id, text });
    const clone = await world.reporter.api.bugs.clone({ id });
    expect(clone.signatures).toHaveLength(1);
    await world.qa.api.comments.edit({ id: comment.id, private: true });
    expect((await world.reporter.api.bugs.get(clone)).signatures).toEqual([]);
    expect((await world.qa.api.bugs.get(clone)).signatures).toHaveLength(1);
  });

  test("its author edits one, and the earlier text is kept", async () => {
    const { id } = await world.reporter.file();
    const comment = await world.reporter.api.comments.add({ id, text: "On node 3" });
    expect(await refusalOf(world.qa.api.comments.edit({ id: comment.id, text: "Never" }))).toBe(
      "FORBIDDEN",
    );
    expect(
      (await world.reporter.api.comments.edit({ id: comment.id, text: "On node 4" })).editedAt,
    ).not.toBeNull();
    expect((await world.qa.api.comments.edits(comment)).items).toMatchObject([
      { text: "On node 3" },
    ]);
  });

  test("a rewording conflicts with one that its author has not seen", async () => {
    const { id: bugId } = await world.reporter.file();
    const { id } = await world.reporter.api.comments.add({ id: bugId, text: "On node 3" });
    const { edit } = world.reporter.api.comments;
    const { editedAt } = await world.admin.api.comments.edit({
      id,
      text: "On node 4",
      seenEditedAt: null,
    });
    await expect(edit({ id, text: "On node 5", seenEditedAt: null })).rejects.toMatchObject({
      code: "CONFLICT",
      data: { editedAt, conflicts: [{ theirs: "On node 4", yours: "On node 5" }] },
    });
    expect(await edit({ id, text: "On node 4", private: true, seenEditedAt: null })).toMatchObject({
      editedAt,
      private: true,
    });
    expect((await edit({ id, text: "On node 5", seenEditedAt: editedAt })).text).toBe("On node 5");
    expect((await edit({ id, text: "On node 6" })).text).toBe("On node 6");
  });

  test("what one said while it was private stays private when it is made public", async () => {
    const { id } = await world.reporter.file();
    const { comments } = world.stranger.api;
    const comment = await comments.add({ id, text: "Seen at Acme Bank", private: true });
    await comments.edit({ id: comment.id, text: "Seen at a bank", private: false });
    await setTimeout(2);
    await comments.edit({ id: comment.id, text: "Seen at two banks" });
    const earlierTexts = async (who) =>
      (await who.api.comments.edits(comment)).items.map(({ text }) => text);
    expect(await earlierTexts(world.reporter)).toEqual(["Seen at a bank"]);
    for (const who of [world.stranger, world.developer])
      expect(await earlierTexts(who)).toEqual(["Seen at Acme Bank", "Seen at a bank"]);
  });

  test("a question stays open until the person who was asked answers", async () => {
    const { id } = await world.reporter.file();
    await world.developer.api.comments.add({
      id,
      text: "Which build?",
      needinfo: "reporter@example.org",
    });
    await world.stranger.api.comments.add({ id, text: "Same here" });
    expect(await refusalOf(world.stranger.api.bugs.edit({ id, needinfo: [] }))).toBe("FORBIDDEN");
    expect((await world.qa.api.bugs.get({ id })).needinfo).toMatchObject([
      { from: { name: "reporter" }, askedBy: { name: "developer" } },
    ]);
    await world.reporter.api.comments.add({ id, text: "5.1.0" });
    expect((await world.qa.api.bugs.get({ id })).needinfo).toEqual([]);
  });

  test("the timeline has changes and comments in one order", async () => {
    const { id } = await world.reporter.file();
    await world.qa.api.comments.add({ id, text: "First" });
    await world.qa.api.bugs.transition({
      id,
      status: "CLOSED",
      resolution: "EOL",
      comment: "Too old",
    });
    expect((await world.qa.api.history.timeline({ id })).entries).toMatchObject([
      { comment: { text: "First" } },
      { changes: [{ field: "status" }, { field: "resolution" }] },
      { comment: { text: "Too old" } },
    ]);
  });
});
