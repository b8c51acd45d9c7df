import { expect, test } from "vitest";
import { faultLine } from "@/test/faults";
import { runDueJobs } from "@/test/run-jobs";
import { describeWorld } from "@/test/world";

describeWorld("a bug's cause", (world) => {
  const causesOf = async (id: number) =>
    (await world.qa.api.bugs.get({ id })).signatures
      .filter(({ role }) => role === "cause")
      .map(({ template }) => template.split(": ").at(-1));
  const comment = (id: number, reason: string, more = {}) =>
    world.qa.api.comments.add({ id, text: faultLine(reason), ...more });
  const logOf = (...reasons: string[]) => reasons.map((reason) => faultLine(reason)).join("\n");

  test("is the report's, else the first public comment's, else a private one's", async () => {
    const { id } = await world.qa.file();
    await comment(id, "ledger is locked", { private: true });
    expect(await causesOf(id)).toEqual(["ledger is locked"]);
    await comment(id, "ring is split");
    await comment(id, "lease is lost");
    expect(await causesOf(id)).toEqual(["ring is split"]);

    const { revision } = await world.qa.api.bugs.get({ id });
    await world.qa.api.bugs.edit({ id, revision, actual: faultLine("disk is sealed") });
    expect(await causesOf(id)).toEqual(["disk is sealed"]);
  });

  test("can be an attachment's, which then blocks a sign-off", async () => {
    const { id } = await world.qa.file();
    const log = faultLine("journal is torn");
    await world.qa.fetch(`/bugs/${id}/attachments?name=sync.log`, { method: "POST", body: log });
    expect(await causesOf(id)).toEqual(["journal is torn"]);
    await world.qa.api.bugs.transition({ id, status: "ON_QA" });
    const pass = world.qa.api.bugs.verify({ id, result: "pass", build: "4.16.2", log });
    await expect(pass).rejects.toThrow("journal is torn");
  });

  test("gives way once unrelated bugs show it too, unless a person chose it", async () => {
    const file = (reason: string) => world.qa.file({ actual: logOf("rollout gave up", reason) });
    const first = await file("image is unsigned");
    const chosen = await file("quota is spent");
    const id = chosen.signatures[0]?.id ?? 0;
    await world.qa.api.signatures.setRole({ bugId: chosen.id, id, role: "cause" });
    const bare = await world.qa.file({ actual: logOf("rollout gave up") });
    expect(await causesOf(first.id)).toEqual(["rollout gave up"]);

    const fourth = await file("subnet is full");
    expect(await causesOf(fourth.id)).toEqual(["subnet is full"]);
    expect(await causesOf(first.id)).toEqual(["image is unsigned"]);
    expect(await causesOf(chosen.id)).toEqual(["rollout gave up"]);
    expect(await causesOf(bare.id)).toEqual(["rollout gave up"]);
  });

  test("does not give way to a line that says less", async () => {
    const bugs = [];
    for (const step of ["belt", "hoist", "crusher", "sieve"])
      bugs.push(await world.qa.file({ actual: logOf("quota is gone", `failed to spawn ${step}`) }));
    for (const { id } of bugs) expect(await causesOf(id)).toEqual(["quota is gone"]);
  });

  test("stays when its comment is edited", async () => {
    const { id } = await world.qa.file();
    const first = await comment(id, "anvil is cracked");
    await comment(id, "tongs are bent");
    await world.qa.api.comments.edit({
      id: first.id,
      text: `Again:\n${faultLine("anvil is cracked")}`,
    });
    expect(await causesOf(id)).toEqual(["anvil is cracked"]);
  });

  test("comes back once the bugs that made it common prove to be duplicates", async () => {
    const ids = [];
    for (const reason of ["oak is wet", "elm is dry", "fir is bent", "yew is split"])
      ids.push((await world.qa.file({ actual: logOf("sawmill gave up", reason) })).id);
    const [duplicateOf, id] = ids;
    expect(await causesOf(duplicateOf)).toEqual(["oak is wet"]);
    await world.qa.api.bugs.transition({
      id,
      status: "CLOSED",
      resolution: "DUPLICATE",
      duplicateOf,
    });
    expect(await causesOf(duplicateOf)).toEqual(["sawmill gave up"]);
  });

  test("gives way while it is muted", async () => {
    const bug = await world.qa.file({ actual: logOf("hum is loud", "gear is stripped") });
    for (const muted of [true, false]) {
      await world.qa.api.signatures.update({ id: bug.signatures[0].id, muted });
      await runDueJobs(world.db);
      expect(await causesOf(bug.id)).toEqual([muted ? "gear is stripped" : "hum is loud"]);
    }
  });

  test("is one, and unconfirmed, after it was ruled out and allowed again", async () => {
    const { id: bugId } = await world.qa.file({
      actual: logOf("latch is loose", "hinge is rusty"),
    });
    for (const decision of ["rule-out", "allow"])
      await world.qa.api.diagnose.decide({ bugId, text: faultLine("latch is loose"), decision });
    expect(await causesOf(bugId)).toEqual(["latch is loose"]);
    expect(await world.db.bugSignature.count({ where: { bugId, curated: true } })).toBe(0);
  });

  test("is one after a merge is undone", async () => {
    const reasons = ["keel is warped", "mast is loose"];
    const bugs = [];
    for (const reason of reasons) bugs.push(await world.qa.file({ actual: logOf(reason) }));
    const [id, into] = bugs.map(({ signatures }) => signatures[0].id);
    await world.qa.api.signatures.merge({ id, into });
    const both = await world.qa.file({ actual: logOf(...reasons) });
    await world.qa.api.signatures.unmerge({ id });
    expect(await causesOf(both.id)).toEqual(["keel is warped"]);
  });

  test("is not made common by the bug's own backports", async () => {
    const actual = logOf("webhook is mute", "probe is late");
    const { id } = await world.qa.file({ actual, targetRelease: "4.16" });
    for (const targetRelease of ["4.15.z", "4.14.z", "4.13.z", "4.12.z"])
      await world.qa.api.bugs.backport({ id, targetRelease });
    await comment(id, "probe is late again");
    expect(await causesOf(id)).toEqual(["webhook is mute"]);
  });
});
