import { expect, test } from "vitest";
import { DAY_MS } from "@/domain/durations";
import { causesOf, ENDING, errorLine, recordRun, totalsOf } from "@/test/deployments";
import { runDueJobs } from "@/test/run-jobs";
import { changeSettings } from "@/test/settings";
import { describeWorld, refusalOf } from "@/test/world";

const daysAgo = (days) => new Date(Date.now() - days * DAY_MS).toISOString();

describeWorld("recording deployments", (world) => {
  const run = (lines, fields) => recordRun(world, lines, fields);

  test("a failure is known, new, or both, and a closing line is never the new one", async () => {
    const [known, fresh] = ["hopper: the chute is jammed shut", "winch: cable has no slack left"];
    const { id } = await world.qa.file({ actual: errorLine(known) });
    const job = "sorting";
    expect(await run([errorLine(known), ENDING], { job, cluster: "pit-1" })).toMatchObject({
      state: "known",
      bugs: [id],
      unexplained: [],
    });
    expect(await run([errorLine(known), errorLine(fresh), ENDING], { job })).toMatchObject({
      state: "known",
      unexplained: [{ sample: errorLine(fresh) }],
    });
    await run([errorLine(known)], { job, platform: "aws" });
    expect(await run([errorLine(fresh), ENDING], { job })).toMatchObject({
      state: "new",
      bugs: [],
    });
    expect(await run([], { job })).toMatchObject({ state: "new", unexplained: [] });

    expect(await causesOf(world.qa, job)).toEqual([
      [id, 3],
      [fresh, 2],
      [null, 1],
    ]);
    expect(await totalsOf(world, id)).toEqual({
      sorted: [3, 3],
      "4.14.2": 3,
      sorting: 3,
      aws: 1,
      "pit-1": 1,
    });
    expect(await world.db.cluster.findUnique({ where: { name: "pit-1" } })).toMatchObject({
      version: "4.14.2",
    });
  });

  test("a run that is sent twice at once is one, and one that is run again is updated", async () => {
    const line = errorLine("crusher: the jaw plate is cracked through");
    const { id: bugId } = await world.qa.file({ actual: line });
    const url = "https://ci.example.org/runs/7";
    const [first, second] = await Promise.all([run([line], { url }), run([line], { url })]);
    expect(second).toEqual(first);
    expect(await run([], { url })).toEqual(first);
    expect((await totalsOf(world, bugId)).sorted).toEqual([1, 1]);

    expect(await run([], { url, outcome: "passed" })).toMatchObject({
      id: first.id,
      state: "passed",
      errors: [],
    });
    expect(await totalsOf(world, bugId)).toEqual({ sorted: [0, 0] });
  });

  test("a version that should hold the fix is a regression, which is flagged once", async () => {
    const line = errorLine("conveyor: the idler bearing has seized");
    const { id } = await world.qa.file({ actual: line, version: "4.14.0" });
    await world.qa.api.bugs.transition({ id, status: "ON_QA" });
    await world.qa.api.bugs.verify({ id, result: "pass", build: "4.14.5" });
    const job = "regressing";
    expect((await run([line], { job })).state).toBe("known");
    for (const version of ["4.14.5", "4.14.6"])
      expect((await run([line], { job, version })).state).toBe("regression");

    expect((await world.qa.api.deployments.causes({ job })).items).toMatchObject([
      { state: "regression", deployments: 3, regressions: 2 },
    ]);
    expect(await world.db.history.count({ where: { bugId: id, field: "regression" } })).toBe(1);
  });

  test("a run that is sent again raises no cleared flag, and without logs takes its new facts", async () => {
    const line = errorLine("sieve: the mesh is torn along its seam");
    const { bugs, deployments } = world.qa.api;
    const { id } = await world.qa.file({ actual: line, version: "4.14.0" });
    await bugs.transition({ id, status: "ON_QA" });
    await bugs.verify({ id, result: "pass", build: "4.14.5" });
    const sent = { job: "resent", url: "https://ci.example.org/runs/8", version: "4.14.6" };
    await run([line], sent);
    await world.qa.api.sightings.clearRegression({ id });
    await run([line], sent);
    expect((await bugs.get({ id })).regressionAt).toBeNull();

    expect(await run([], { ...sent, version: "4.14.1" })).toMatchObject({
      state: "known",
      bugs: [id],
    });
    await runDueJobs(world.db);
    expect(await totalsOf(world, id)).toEqual({ sorted: [1, 1], resent: 1, "4.14.1": 1 });
    expect((await deployments.causes({ job: "resent" })).items).toMatchObject([{ regressions: 0 }]);
  });

  test("a line that ends failures of several causes is learned as aftermath", async () => {
    const last = "level=error msg=the quarry is closed for today";
    const lines = ["sieve: mesh is torn: permission denied", "drill: bit is blunt: access denied"];
    const job = "ending";
    const ids = [];
    for (const line of lines.map(errorLine)) {
      ids.unshift((await world.qa.file({ actual: line })).id);
      expect((await run([line, last], { job })).unexplained).toHaveLength(1);
    }
    expect((await run([errorLine(lines[1]), last], { job })).unexplained).toEqual([]);
    await runDueJobs(world.db);
    expect(await causesOf(world.qa, job)).toEqual([
      [ids[0], 2],
      [ids[1], 1],
    ]);
  });

  test("secrets are redacted, and a ci key is enough", async () => {
    const { api } = await world.addPerson("pipeline", "developer", "ci");
    const recorded = await api.deployments.record({
      product: "platform",
      version: "4.14.2",
      outcome: "failed",
      url: "https://bot:hunter2secret@ci.example.org/runs/8",
      excerpts: [errorLine("registry: login refused with password=hunter2secret")],
    });
    expect(recorded.unexplained).toHaveLength(1);
    expect(JSON.stringify(recorded)).not.toContain("hunter2secret");
    expect(await refusalOf(api.deployments.remove(recorded))).toBe("KEY_SCOPE");
    expect(await refusalOf(recordRun({ ...world, qa: world.reporter }, []))).toBe("FORBIDDEN");
  });

  test.each(["2024-03-05 09:30:00+01:00", "2024-03-05T09:30:00+0100"])(
    "the time %s is read",
    async (at) => {
      expect((await run([], { at, outcome: "passed" })).at).toBe("2024-03-05T08:30:00.000Z");
    },
  );

  test.each([
    [{ product: undefined }, "product: is required"],
    [{ product: "Quarry" }, 'There is no product "Quarry". Choose from: Platform.'],
    [{ at: "last night" }, "at: must be a time with its zone"],
    [{ at: "2026-03-05T09:30:00" }, "at: must be a time with its zone"],
    [{ at: daysAgo(-3) }, "is in the future"],
    [{ text: null, excerpts: Array(2001).fill("E") }, "excerpts: must have at most 2,000 items"],
    [{ excerpts: ["E"] }, "either text or excerpts"],
    [{ url: "javascript:alert(1)" }, "url: must be an http or https URL"],
  ])("bad input %# is refused with its cause", async (fields, message) => {
    await expect(run(["error: x"], fields)).rejects.toThrow(message);
  });

  test("a bug keeps the totals of expired deployments, but not of a removed one", async () => {
    const [line, stray] = ["loader: the bucket pin has sheared", "lamp: wick is wet"].map(
      errorLine,
    );
    const { id } = await world.qa.file({ actual: line });
    const old = await run([line, stray], { at: daysAgo(50) });
    await world.qa.api.deployments.remove(await run([line]));
    changeSettings({ deploymentDays: 40 });
    await run([line]);
    await runDueJobs(world.db);

    expect(await refusalOf(world.qa.api.deployments.get(old))).toBe("NOT_FOUND");
    expect(await world.db.signature.count({ where: { template: { contains: "wick" } } })).toBe(0);
    expect(await totalsOf(world, id)).toEqual({ sorted: [2, 2], "4.14.2": 2 });
    expect(await refusalOf(run([line], { at: daysAgo(50) }))).toBe("TIME_EXPIRED");
  });
});
