import { expect, test } from "vitest";
import { faultLine } from "@/test/faults";
import { describeWorld, refusalOf } from "@/test/world";

describeWorld("curating signatures", (world) => {
  const signatures = () => world.qa.api.signatures;
  const diagnose = (reason: string, record = false) =>
    world.qa.api.diagnose.run({ text: faultLine(reason), record });
  const bugsFor = async (reason: string) =>
    (await diagnose(reason)).matches.map(({ bug }) => bug.id).sort((a, b) => a - b);
  const tiesOf = async (id: number) =>
    (await world.qa.api.bugs.get({ id })).signatures.map(({ id, role }) => [id, role]);

  async function file(reason: string) {
    const bug = await world.qa.file({ actual: faultLine(reason) });
    return { bugId: bug.id, id: bug.signatures[0]?.id ?? 0 };
  }

  test("a merge joins bugs and sightings, and undoing it parts them, later ones too", async () => {
    const [lost, gone] = [await file("peer is lost"), await file("peer is gone")];
    await world.qa.api.comments.add({ id: lost.bugId, text: faultLine("peer is gone") });
    const before = await tiesOf(lost.bugId);
    await diagnose("peer is lost", true);

    await signatures().merge({ id: lost.id, into: gone.id });
    const later = await file("peer is lost");
    expect(await tiesOf(lost.bugId)).toEqual([[gone.id, "cause"]]);
    expect(await bugsFor("peer is gone")).toEqual([lost.bugId, gone.bugId, later.bugId]);
    expect(await signatures().get({ id: lost.id })).toMatchObject({
      id: gone.id,
      merged: [{ id: lost.id }],
    });
    expect((await world.qa.api.sightings.chart({ id: gone.id })).total).toBe(1);
    expect(await refusalOf(signatures().merge({ id: gone.id, into: lost.id }))).toBe(
      "SAME_SIGNATURE",
    );

    await signatures().unmerge({ id: lost.id });
    expect(await tiesOf(lost.bugId)).toEqual(before);
    expect(await tiesOf(later.bugId)).toEqual([[lost.id, "cause"]]);
    expect((await world.qa.api.sightings.chart({ id: lost.id })).total).toBe(1);
  });

  test("writes that race a merge leave nothing on the merged signature", async () => {
    for (const colour of ["amber", "beige", "coral", "denim"]) {
      const reason = `lamp is ${colour}`;
      const [merged, kept] = [await file(reason), await file(`bulb is ${colour}`)];
      await Promise.all([
        file(reason),
        world.qa.api.comments.add({ id: kept.bugId, text: faultLine(reason) }),
        world.qa.api.bugs.clone({ id: merged.bugId }),
        diagnose(reason, true),
        signatures().merge({ id: merged.id, into: kept.id }),
      ]);
      const left = await world.db.signature.findUnique({
        where: { id: merged.id },
        select: { bugs: true, occurrences: true, sightings: true },
      });
      expect(left).toEqual({ bugs: [], occurrences: [], sightings: [] });
      expect(await bugsFor(reason)).toHaveLength(4);
    }
  });

  test("undoing the last of a chain of merges leaves the first", async () => {
    const [a, b, c] = [
      await file("ant is red"),
      await file("bee is red"),
      await file("cat is red"),
    ];
    await signatures().merge({ id: a.id, into: b.id });
    await signatures().merge({ id: b.id, into: c.id });
    expect(await bugsFor("ant is red")).toEqual([a.bugId, b.bugId, c.bugId]);
    await signatures().unmerge({ id: b.id });
    expect(await bugsFor("ant is red")).toEqual([a.bugId, b.bugId]);
    expect(await bugsFor("cat is red")).toEqual([c.bugId]);
  });

  test("a search follows a chain of merges", async () => {
    const [a, b, c] = [
      await file("oar is lost"),
      await file("sail is torn"),
      await file("hull is holed"),
    ];
    await signatures().merge({ id: a.id, into: b.id });
    await signatures().merge({ id: b.id, into: c.id });
    expect((await world.qa.api.search.bugs({ q: `signature:${a.id}` })).total).toBe(3);
  });

  test("a line that ruled a bug out is for the staff alone", async () => {
    const { bugId } = await file("rudder is stiff");
    const text = "Error: the rudder of the Zebrawood ferry is stiff";
    const { signatureId: id } = await world.qa.api.diagnose.decide({
      bugId,
      text,
      decision: "rule-out",
    });
    expect((await signatures().get({ id })).sample).toBe(text);
    expect(await refusalOf(world.reporter.api.signatures.get({ id }))).toBe("NOT_FOUND");
  });

  test("a muted error is noise: no match, not unknown, no sighting", async () => {
    const { id } = await file("fan is loud");
    await signatures().update({ id, muted: true });
    expect(await diagnose("fan is loud", true)).toMatchObject({
      matches: [],
      unknown: [],
      noise: [{}],
      recorded: { sightings: 0 },
    });
    expect((await signatures().list({ view: "muted" })).items).toMatchObject([{ id }]);
    expect(await refusalOf(world.reporter.api.signatures.update({ id, muted: false }))).toBe(
      "FORBIDDEN",
    );
  });

  test("a pattern merges what its preview lists, and errors that come later", async () => {
    const [cores, ports] = [await file("no quota for cores"), await file("no quota for ports")];
    const input = { id: cores.id, pattern: "No quota for \\w+" };
    expect(await signatures().previewPattern(input)).toMatchObject({
      items: [{ id: ports.id, bugs: 1 }],
    });
    expect(await bugsFor("no quota for disks")).toEqual([]);

    await signatures().update(input);
    expect(await bugsFor("no quota for disks")).toEqual([cores.bugId, ports.bugId]);
    expect((await file("no quota for disks")).id).toBe(cores.id);
  });

  test("a mute and a pattern survive merges, in sight, and apply to their own wording", async () => {
    const [chatter, middle, real] = [
      await file("no beacon from alpha"),
      await file("beacon is late"),
      await file("beacon is dead"),
    ];
    const rules = { muted: true, pattern: "no beacon from \\w+" };
    await signatures().update({ id: chatter.id, ...rules });
    await signatures().merge({ id: chatter.id, into: middle.id });
    expect(await signatures().merge({ id: middle.id, into: real.id })).toMatchObject({
      muted: false,
      merged: [
        { id: middle.id, muted: false },
        { id: chatter.id, ...rules },
      ],
    });
    await file("no beacon from bravo");
    for (const name of ["alpha", "bravo", "delta"])
      expect(await diagnose(`no beacon from ${name}`)).toMatchObject({ matches: [], noise: [{}] });
    expect(await bugsFor("beacon is dead")).toContain(real.bugId);

    await signatures().updateMerged({ id: chatter.id, muted: false, pattern: null });
    expect(await bugsFor("no beacon from bravo")).toContain(real.bugId);
    expect((await file("no beacon from delta")).id).not.toBe(real.id);
  });

  test.each(["quota (", ".*", "(a)\\1"])("the pattern %s is refused", async (pattern) => {
    const { id } = await file("no quota for cores");
    expect(await refusalOf(signatures().update({ id, pattern }))).toBe("BAD_REQUEST");
  });
});
