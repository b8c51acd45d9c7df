import { beforeAll, expect, test } from "vitest";
import { describeWorld, refusalOf } from "@/test/world";

describeWorld("release notes between two versions", (world) => {
  const nightly = (day) => `4.14.0-0.nightly-2024-05-0${day}-010101`;
  const record = (name, more) => world.qa.api.builds.record({ product: "Platform", name, ...more });
  const file = (summary, fields = {}) =>
    world.qa.file({ summary, version: "4.13.1", targetRelease: "4.14.z", ...fields });

  async function fix({ id }, build) {
    await world.qa.api.bugs.transition({ id, status: "ON_QA" });
    await world.qa.api.bugs.verify({ id, result: "pass", build });
  }

  async function notes(from, to) {
    const answer = await world.admin.api.releaseNotes.get({ product: "platform", from, to });
    return [answer.fixed, answer.unplaced, answer.knownIssues].map((bugs) =>
      bugs.map(({ summary }) => summary),
    );
  }

  beforeAll(async () => {
    const backported = await file("Backported", { releaseNote: "Leases <b>last</b>" });
    await fix(backported, "4.14.1");
    await fix(
      await world.qa.api.bugs.backport({ id: backported.id, targetRelease: "4.13.z" }),
      "4.13.9",
    );
    await fix(await file("Later", { workaround: "Run\n```\nrm *.lock\n```" }), "4.14.8");
    await fix(await file("Secret", { confidential: true, workaround: "Hush" }), "4.14.3");
    await fix(await file("On an unrecorded nightly"), nightly(1));
    const listed = await file("In the release's own changelog");
    await record(nightly(2), { previous: "4.14.2", bugs: [listed.id] });
    await fix(listed, nightly(2));
    await record("4.14.5", { previous: "4.14.2", released: true, bugs: [listed.id] });
    await file("Severe", { severity: "urgent", version: "4.14.9", introducedIn: "4.14.0" });
    await file("Introduced later", { severity: "urgent", version: "4.14", introducedIn: "4.14.9" });
    await file("Slight");
    await file("Came in since", { version: "4.14.7", severity: "urgent" });
  });

  test("list each family once, and say which fixes cannot be placed", async () => {
    const [unplaced, listed] = ["On an unrecorded nightly", "In the release's own changelog"];
    expect(await notes("4.14.2", "4.14.5")).toEqual([[listed], [unplaced], ["Later", "Severe"]]);
    expect((await notes("4.13.8", "4.14.5"))[0]).toEqual(["Backported", listed]);
    expect((await notes("4.13.9", "4.14.5"))[0]).toEqual([listed]);
    expect(await notes("4.14.5", "4.14.8")).toEqual([
      ["Later"],
      [unplaced],
      ["Severe", "Came in since"],
    ]);
  });

  test("download as Markdown in which people's text stays text", async () => {
    const path = "/release-notes/markdown?product=Platform&from=4.13.8&to=4.14.5";
    const markdown = await (await world.reporter.fetch(path)).text();
    expect(markdown).toContain("### Etcd\n\n- Leases \\<b\\>last\\</b\\> (Bug 1)");
    expect(markdown).toContain(
      "````text\nRun\n```\nrm *.lock\n```\n````\n\nFixed in 4.14.8, which has not shipped yet.",
    );
  });

  test("want two versions, the earlier first", async () => {
    expect(await refusalOf(notes("soon", "4.14.5"))).toBe("BAD_REQUEST");
    await expect(notes("4.14.5", "4.14.2")).rejects.toThrow("Give the earlier version first");
  });
});
