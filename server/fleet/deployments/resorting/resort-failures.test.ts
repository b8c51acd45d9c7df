import { expect, test } from "vitest";
import { DAY_MS } from "@/domain/durations";
import { causesOf, ENDING, errorLine, recordRun, totalsOf } from "@/test/deployments";
import { runDueJobs } from "@/test/run-jobs";
import { describeWorld, refusalOf } from "@/test/world";

describeWorld("re-sorting failures", (world) => {
  const run = (lines, fields) => recordRun(world, lines, fields);
  async function settled(job, who = world.qa) {
    await runDueJobs(world.db);
    return causesOf(who, job);
  }

  test("a new bug explains the last 90 days, until it is ruled out", async () => {
    const [job, error] = ["filing", "hopper: the chute is jammed shut"];
    await run([errorLine(error)], { job, at: new Date(Date.now() - 91 * DAY_MS).toISOString() });
    await run([errorLine(error), ENDING], { job });
    await run([`level=error msg=stage two: Failed to sync ${error}`], { job });
    const { id } = await world.reporter.file({ summary: error, actual: errorLine(error) });
    expect(await settled(job)).toEqual([
      [id, 2],
      [error, 1],
    ]);

    const decision = { bugId: id, text: errorLine(error) };
    await world.qa.api.diagnose.decide({ ...decision, decision: "rule-out" });
    expect(await settled(job)).toContainEqual([error, 2]);
    await world.qa.api.diagnose.decide({ ...decision, decision: "allow" });
    expect(await settled(job)).toContainEqual([id, 2]);
    expect((await totalsOf(world, id)).sorted).toEqual([2, 2]);
  });

  test("a duplicate's failures are its original's, until it is reopened", async () => {
    const job = "duplicates";
    const lines = ["winch: cable has no slack left", "pulley: sheave groove is worn out"];
    const ids = [];
    for (const actual of lines.map(errorLine)) {
      ids.push((await world.qa.file({ actual })).id);
      await run([actual], { job });
    }
    const both = await run(lines.map(errorLine), { job });
    const [original, id] = ids;
    const { bugs, deployments } = world.qa.api;
    await bugs.transition({ id, status: "CLOSED", resolution: "DUPLICATE", duplicateOf: original });
    expect(await settled(job)).toEqual([[original, 3]]);
    expect((await deployments.get(both)).bugs).toEqual([original]);
    expect((await deployments.list({ bug: original })).total).toBe(3);
    expect((await totalsOf(world, original)).sorted).toEqual([3, 3]);

    await bugs.transition({ id, status: "NEW", comment: "Another fault." });
    expect((await settled(job)).sort()).toEqual(ids.map((one) => [one, 2]));
    expect((await totalsOf(world, original)).sorted).toEqual([2, 2]);
  });

  test("groups follow merging, parting and muting", async () => {
    const job = "merging";
    const errors = ["sieve: mesh is torn", "riddle: holes are clogged"];
    const [one, other] = [
      await run([errorLine(errors[0])], { job }),
      await run([errorLine(errors[1])], { job }),
    ];
    const [id, into] = [one, other].map(({ unexplained }) => unexplained[0].id);
    const { signatures } = world.qa.api;
    await signatures.merge({ id, into });
    expect(await settled(job)).toEqual([[errors[0], 2]]);
    await signatures.unmerge({ id });
    await signatures.update({ id: into, muted: true });
    expect(await settled(job)).toEqual([
      [null, 1],
      [errors[0], 1],
    ]);
  });

  test("what passing runs print stops being a cause, of failures, diagnoses and bugs", async () => {
    const job = "chatter";
    const chatter = errorLine("beacon: the uplink certificate has expired");
    const real = "drill: the bit is blunt";
    const log = [chatter, errorLine(real)];
    const { id } = await world.qa.file({ actual: chatter, description: "Only noise." });
    const causeOf = async (bug) =>
      (await world.qa.api.bugs.get(bug)).signatures.find(({ role }) => role === "cause")?.template;
    expect((await run(log, { job })).bugs).toEqual([id]);

    for (let pass = 0; pass < 3; pass++) await run([chatter], { job, outcome: "passed" });
    expect(await settled(job)).toEqual([[real, 1]]);
    expect(await causeOf({ id })).toBeUndefined();
    expect(await world.qa.api.diagnose.run({ text: log.join("\n") })).toMatchObject({
      matches: [],
      unknown: [{ sample: log[1] }],
      noise: [{ sample: chatter }],
    });
    const { ranked } = await world.qa.api.diagnose.run({ text: chatter });
    expect(ranked.map(({ confidence }) => confidence)).not.toContain("conclusive");
    const filed = await world.qa.file({ actual: log.join("\n") });
    expect(await causeOf(filed)).toContain(real);

    await world.qa.api.diagnose.decide({ bugId: id, text: chatter, decision: "tie" });
    expect(await settled(job)).toContainEqual([id, 1]);
  });

  test("a closing line that background seemed to explain leads neither a diagnosis nor a bug", async () => {
    const chatter = "ERROR cannot read the old winch manifest: permission denied";
    const real = "cannot lower the cage: timed out waiting for the condition";
    const text = [chatter, "FATAL Winch installation failed", `ERROR ${real}`].join("\n");
    const lead = async () => (await world.qa.api.diagnose.run({ text })).unknown[0].sample;
    expect(await lead()).toBe(chatter);

    for (let pass = 0; pass < 3; pass++) await run([chatter], { job: "winch", outcome: "passed" });
    await settled("winch");
    expect(await lead()).toContain(real);
    const { signatures } = await world.qa.api.bugs.get(await world.qa.file({ actual: text }));
    expect(signatures.find(({ role }) => role === "cause").template).toContain(real);
  });

  test("a group becomes a bug that explains its runs and no others", async () => {
    const job = "grouping";
    const wait = "level=fatal msg=cannot start the ropeway: timed out waiting for the condition";
    const other = "gondola: the grip is not closed";
    const { unexplained } = await run([wait], { job, platform: "aws", cluster: "secret-pit" });
    await run([errorLine(other), wait], { job });
    const fields = { signature: unexplained[0].id, summary: "Waits", component: "Etcd" };
    const file = () => world.qa.api.deployments.fileBug({ ...fields, product: "Platform" });
    const { id } = await file();
    const sorted = [
      [other, 1],
      [id, 1],
    ];
    expect(await causesOf(world.qa, job)).toEqual(sorted);
    expect(await settled(job)).toEqual(sorted);
    expect(await world.qa.api.bugs.get({ id })).toMatchObject({
      version: "4.14.2",
      actual: wait,
      environment: "Versions: 4.14.2\nPlatforms: aws\nJobs: grouping",
    });
    expect(await refusalOf(file())).toBe("NOTHING_TO_EXPLAIN");
  });

  test("a group's bug takes the errors that all its runs show, and only as symptoms", async () => {
    const job = "companions";
    const errors = [
      "kiln: the flue is blocked",
      "dryer: the drum is cold",
      "mill: no grist is left",
    ];
    const [cause, always, once] = errors.map(errorLine);
    const { unexplained } = await run([cause, always], { job });
    await run([cause, always, once], { job });
    const fields = { summary: "Smoke", product: "Platform", component: "Etcd" };
    const { id } = await world.qa.api.deployments.fileBug({
      ...fields,
      signature: unexplained[0].id,
    });
    expect(await settled(job)).toEqual([
      [id, 2],
      [errors[2], 1],
    ]);
    expect((await run([always], { job })).state).toBe("new");
  });

  test("to a reporter, what a confidential bug or a private comment explains is new", async () => {
    const [job, error] = ["hidden", "vault: the tumbler springs are missing"];
    const { api, file } = world.qa;
    const failure = await run([errorLine(error)], { job });
    const look = () =>
      Promise.all([
        world.stranger.api.deployments.get(failure),
        world.stranger.api.deployments.causes({ job }),
        world.stranger.api.deployments.list({ signature: failure.unexplained[0].id }),
      ]);
    const before = await look();

    const secret = await file({ actual: errorLine(error), confidential: true });
    expect(await settled(job)).toEqual([[secret.id, 1]]);
    expect(await look()).toEqual(before);
    expect((await totalsOf(world, secret.id)).sorted).toEqual([1, 0]);
    expect(await refusalOf(world.stranger.api.deployments.list({ bug: secret.id }))).toBe(
      "NOT_FOUND",
    );

    const open = await file();
    const comment = await api.comments.add({ id: open.id, text: errorLine(error) });
    const duplicate = { status: "CLOSED", resolution: "DUPLICATE", duplicateOf: open.id };
    await api.bugs.transition({ id: secret.id, ...duplicate });
    expect(await settled(job, world.stranger)).toEqual([[open.id, 1]]);
    await api.comments.edit({ id: comment.id, private: true });
    expect(await settled(job)).toEqual([[open.id, 1]]);
    expect(await look()).toEqual(before);
  });

  test("confidential bugs with a public one's error leave no trace", async () => {
    const [job, error] = ["twins", "safe: the combination dial spins freely"];
    const secret = { actual: errorLine(error), confidential: true };
    await world.qa.file(secret);
    await world.qa.file(secret);
    const failure = await run([errorLine(error)], { job });
    expect(await settled(job, world.stranger)).toEqual([[error, 1]]);

    const { deployments } = world.stranger.api;
    const [{ id: signature }] = (await deployments.get(failure)).unexplained;
    const fields = { signature, summary: "Spins", product: "Platform", component: "Etcd" };
    const { id } = await deployments.fileBug(fields);
    expect(await settled(job, world.stranger)).toEqual([[id, 1]]);

    await world.qa.api.diagnose.decide({ bugId: id - 1, text: errorLine(error), decision: "tie" });
    expect(await settled(job)).toContainEqual([id - 1, 1]);
    expect(await settled(job, world.stranger)).toEqual([[id, 1]]);
    expect(await deployments.get(failure)).toMatchObject({ bugs: [id], unexplained: [] });
    expect((await deployments.list({ job, signature })).total).toBe(0);
  });

  test("builds that are recorded or corrected later decide what is a regression", async () => {
    const [job, line] = ["building", errorLine("crane: the counterweight is too light")];
    const { bugs, builds, deployments } = world.qa.api;
    const { id } = await world.qa.file({ actual: line, targetRelease: "4.14.z" });
    await bugs.transition({ id, status: "ON_QA" });
    await bugs.verify({ id, result: "pass", build: "ci-amber" });
    await run([line], { job, version: "ci-cedar" });
    async function state() {
      await runDueJobs(world.db);
      return (await deployments.causes({ job })).items[0].state;
    }
    await builds.record({ product: "Platform", name: "ci-cedar", previous: "ci-birch" });
    expect(await state()).toBe("known");
    const link = { product: "Platform", name: "ci-birch", previous: "ci-amber" };
    const birch = await builds.record(link);
    expect(await state()).toBe("regression");
    await builds.edit({ id: birch.id, previous: null });
    expect(await state()).toBe("known");
  });

  test("a sign-off makes regressions of the failures on its build", async () => {
    const line = errorLine("conveyor: the idler bearing has seized");
    const { id } = await world.qa.file({ actual: line, version: "4.14.0" });
    await run([line], { job: "signing", version: "4.14.6" });
    await world.qa.api.bugs.transition({ id, status: "ON_QA" });
    await world.qa.api.bugs.verify({ id, result: "pass", build: "4.14.5" });
    await runDueJobs(world.db);
    expect((await world.qa.api.deployments.causes({ bug: id })).items).toMatchObject([
      { state: "regression" },
    ]);
  });
});
