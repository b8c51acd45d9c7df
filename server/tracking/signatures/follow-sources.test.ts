import { expect, test } from "vitest";
import { TRACE_JOB } from "@/server/diagnosis/curation/trace-sources";
import { enqueueJob } from "@/server/platform/jobs/enqueue-job";
import { runDueJobs } from "@/test/run-jobs";
import { describeWorld, refusalOf } from "@/test/world";

const error = (word) =>
  `E0412 08:01:17.220134 911 sync.go:60] Failed to sync the ${word} table: EOF`;

describeWorld("what is taken from a text", (world) => {
  const attach = async (who, bug, body, query = "") => {
    const path = `/bugs/${bug.id}/attachments?name=notes.log${query}`;
    return (await who.fetch(path, { method: "POST", body })).json();
  };
  const select = (bug, text) => world.qa.api.signatures.addToBug({ bugId: bug.id, text });
  const backport = (bug, targetRelease = "4.8.z") =>
    world.qa.api.bugs.backport({ id: bug.id, targetRelease });

  /** Where a bug shows this word to somebody. */
  async function placesOf(word, bug, who = world.stranger) {
    const places = {
      signatures: (await who.api.bugs.get(bug)).signatures,
      history: await (await who.fetch(`/bugs/${bug.id}/history`)).json(),
    };
    return Object.keys(places).filter((name) => JSON.stringify(places[name]).includes(word));
  }

  test("a selection is as private as its file, whose author still sees it", async () => {
    const bug = await world.reporter.file();
    await attach(world.reporter, bug, "\x1b[31mtenant\x1b[0m  aster drifted\n", "&private=true");
    await select(bug, "tenant aster drifted");
    expect(await placesOf("aster", bug)).toEqual([]);
    expect(await placesOf("aster", bug, world.reporter)).toEqual(["signatures"]);
    expect(await placesOf("aster", bug, world.developer)).toEqual(["signatures", "history"]);
  });

  test("words that also stand in the open, or in no text, are public", async () => {
    const bug = await world.reporter.file({ description: "The begonia ledger drifts." });
    await world.qa.api.comments.add({ id: bug.id, text: "begonia ledger drifts", private: true });
    await select(bug, "begonia ledger drifts");
    await select(bug, "the clover ledger drifts");
    for (const word of ["begonia", "clover"])
      expect(await placesOf(word, bug)).toEqual(["signatures", "history"]);
  });

  test("it is hidden and shown again with its comment, in copies of copies too", async () => {
    const bug = await world.reporter.file();
    const { id } = await world.qa.api.comments.add({ id: bug.id, text: "dahlia ledger drifts" });
    await select(bug, "dahlia ledger drifts");
    const copy = await backport(await backport(bug), "4.7.z");
    const seen = async () => [await placesOf("dahlia", bug), await placesOf("dahlia", copy)];

    await world.qa.api.comments.edit({ id, private: true });
    expect(await seen()).toEqual([[], []]);
    await world.qa.api.comments.edit({ id, private: false });
    expect(await seen()).toEqual([["signatures", "history"], ["signatures"]]);
  });

  test("it stays hidden if the comment is reworded before it is made public", async () => {
    const bug = await world.reporter.file();
    const { comments } = world.qa.api;
    const { id } = await comments.add({ id: bug.id, text: error("erica"), private: true });
    const copy = await backport(bug);
    await comments.edit({ id, text: "A table does not sync.", private: false });
    expect(await placesOf("erica", copy)).toEqual([]);
  });

  test("and if only what a signature masks was taken out", async () => {
    const bug = await world.reporter.file();
    const { comments } = world.qa.api;
    const line = (address) => `Error: cannot reach the tamarisk store at ${address}: i/o timeout`;
    const { id } = await comments.add({ id: bug.id, text: line("10.4.7.9"), private: true });
    const copy = await backport(bug);
    await comments.edit({ id, text: line("192.0.2.1"), private: false });
    expect(await placesOf("10.4.7.9", copy)).toEqual([]);
  });

  test("a copy lasts until the last of its texts is deleted", async () => {
    const bug = await world.reporter.file();
    const first = await attach(world.qa, bug, error("fennel"));
    const second = await attach(world.qa, bug, error("fennel"));
    const copy = await backport(bug);
    await world.qa.api.attachments.remove(first);
    expect(await placesOf("fennel", copy)).toEqual(["signatures"]);
    await world.qa.api.attachments.remove(second);
    expect(await placesOf("fennel", copy, world.admin)).toEqual([]);
  });

  test("a public clone of a confidential bug does not show the errors that were left out", async () => {
    const bug = await world.qa.file({ confidential: true, actual: error("gorse") });
    const copy = await world.qa.api.bugs.clone({
      id: bug.id,
      confidential: false,
      actual: "Fails",
    });
    expect(await placesOf("gorse", copy)).toEqual([]);
    expect(await placesOf("gorse", copy, world.qa)).toEqual(["signatures"]);
  });

  test("a confidential bug names the copies that still show its text", async () => {
    const { bugs } = world.qa.api;
    const edit = async ({ id }, fields) =>
      bugs.edit({ id, revision: (await bugs.get({ id })).revision, ...fields });
    const bug = await world.qa.file({
      summary: "Lupin cannot sign in",
      actual: "Lupin is refused",
    });
    const first = await backport(bug);
    const second = await bugs.clone({ id: first.id, summary: "Signing in fails" });
    const openCopies = async () => (await bugs.get(bug)).openCopies.map(({ id }) => id);
    expect(await openCopies()).toEqual([]);

    await edit(bug, { confidential: true });
    expect(await openCopies()).toEqual([first.id, second.id]);
    await edit(first, { confidential: true });
    expect(await openCopies()).toEqual([second.id]);
    await edit(second, { actual: "A tenant is refused" });
    expect(await openCopies()).toEqual([]);
  });

  test("files that were posted with a comment follow it", async () => {
    const bug = await world.reporter.file();
    const file = await attach(world.reporter, bug, error("heather"), "&private=true");
    const seen = async () => ({
      files: (await world.stranger.api.attachments.list(bug)).total,
      found: (await world.stranger.api.search.bugs({ q: "heather" })).total,
      errors: await placesOf("heather", bug),
      named: await placesOf("notes.log", bug),
    });
    const posting = { id: bug.id, text: "See the file.", attachments: [file.id, 9999] };
    expect(await refusalOf(world.qa.api.comments.add(posting))).toBe("NOT_YOUR_FILE");

    const { id } = await world.reporter.api.comments.add(posting);
    expect(await seen()).toEqual({
      files: 1,
      found: 1,
      errors: ["signatures"],
      named: ["history"],
    });
    await world.qa.api.comments.edit({ id, private: true });
    expect(await seen()).toEqual({ files: 0, found: 0, errors: [], named: [] });
    await world.qa.api.comments.edit({ id, private: false });
    expect(await seen()).toMatchObject({ files: 1, found: 1 });
  });

  test("rows that name no source, as the first release wrote them, are traced", async () => {
    const bug = await world.reporter.file();
    await attach(world.qa, bug, "iris ledger drifts", "&private=true");
    await select(bug, "iris ledger drifts");
    await select(bug, "jasmine ledger drifts");
    const deleted = await attach(world.qa, bug, error("kalmia"));
    const copy = await backport(bug);

    const where = { bugId: { in: [bug.id, copy.id] } };
    const untraced = { fromBugId: null, fromKind: null, fromId: null, privateTo: null };
    await world.db.occurrence.updateMany({ where, data: untraced });
    await world.db.history.updateMany({ where, data: { signatureId: null, private: false } });
    await world.qa.api.attachments.remove(deleted);
    expect(await placesOf("kalmia", copy)).toEqual(["signatures"]);

    await world.db.write((tx) => enqueueJob(tx, TRACE_JOB, {}));
    await runDueJobs(world.db, [TRACE_JOB]);
    expect(await placesOf("iris", bug)).toEqual([]);
    expect(await placesOf("iris", copy)).toEqual([]);
    expect(await placesOf("kalmia", copy)).toEqual([]);
    expect(await placesOf("jasmine", bug)).toEqual(["signatures", "history"]);
    expect(await placesOf("jasmine", copy)).toEqual(["signatures"]);
  });
});
