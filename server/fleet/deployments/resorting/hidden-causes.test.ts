import { expect, test } from "vitest";
import { DAY_MS } from "@/domain/durations";
import { causesOf, errorLine, recordRun, totalsOf } from "@/test/deployments";
import { runDueJobs } from "@/test/run-jobs";
import { describeWorld } from "@/test/world";

describeWorld("what failures tell a reporter of hidden things", (world) => {
  const run = (lines, fields) => recordRun(world, lines, fields);

  test("an error in a private comment is not shown as its public bug's", async () => {
    const lines = ["kiln: the flue damper is stuck open", "lathe: chuck jaws will not close"];
    const [cause, hidden] = lines.map(errorLine);
    const { id } = await world.qa.file({ actual: cause });
    await world.qa.api.comments.add({ id, text: hidden, private: true });
    const seen = await world.stranger.api.deployments.get(await run([cause, hidden]));
    expect(seen.bugs).toEqual([id]);
    expect(seen.unexplained).toMatchObject([{ template: expect.stringContaining(lines[1]) }]);
  });

  test("a comment that is made private stops explaining old failures too", async () => {
    const [job, error] = ["old", "forge: the bellows leather has split"];
    const { id } = await world.qa.file();
    const comment = await world.qa.api.comments.add({ id, text: errorLine(error) });
    await run([errorLine(error)], { job, at: new Date(Date.now() - 120 * DAY_MS).toISOString() });
    await runDueJobs(world.db);
    expect(await causesOf(world.stranger, job)).toEqual([[id, 1]]);
    await world.qa.api.comments.edit({ id: comment.id, private: true });
    await runDueJobs(world.db);
    expect(await causesOf(world.stranger, job)).toEqual([[error, 1]]);
    expect(await causesOf(world.qa, job)).toEqual([[id, 1]]);
  });

  test("a confidential backport's fix makes no regression", async () => {
    const [job, actual] = ["backported", errorLine("press: the ram seal leaks oil")];
    const { bugs } = world.qa.api;
    const bug = await world.qa.file({ actual, targetRelease: "4.15.0" });
    const backport = await bugs.backport({ id: bug.id, targetRelease: "4.14.z" });
    await bugs.edit({ id: backport.id, revision: backport.revision, confidential: true });
    for (const [{ id }, build] of [
      [bug, "4.15.0"],
      [backport, "4.14.5"],
    ]) {
      await bugs.transition({ id, status: "ON_QA" });
      await bugs.verify({ id, result: "pass", build });
    }
    await run([actual], { job, version: "4.14.9" });
    const stateFor = async ({ api }) => (await api.deployments.causes({ job })).items[0].state;
    expect([await stateFor(world.qa), await stateFor(world.stranger)]).toEqual([
      "regression",
      "known",
    ]);
  });

  test("two duplicates of a confidential bug are counted apart", async () => {
    const { id: duplicateOf } = await world.qa.file({ confidential: true });
    const ids = [];
    for (const actual of ["mill: the stone is worn smooth", "pump: impeller vanes are bent"].map(
      errorLine,
    )) {
      const { id } = await world.qa.file({ actual });
      await run([actual]);
      await world.qa.api.bugs.transition({
        id,
        status: "CLOSED",
        resolution: "DUPLICATE",
        duplicateOf,
      });
      ids.push(id);
    }
    await runDueJobs(world.db);
    expect((await totalsOf(world, ids[0])).sorted).toEqual([2, 1]);
  });
});
