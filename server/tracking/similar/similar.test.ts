import { beforeAll, expect, it } from "vitest";
import { type Caller, describeWorld, refusalOf } from "@/test/world";

const [ORIGINAL, UNRELATED, REWORDED, EMBARGO, SAME_ERROR] = [1, 2, 3, 4, 5];
const logLine = (address: string) =>
  `E0214 08:15:02.000123 911 grant.go:77] Cannot renew grant: dial tcp ${address}:2379: i/o timeout`;

describeWorld("duplicate suggestions", (world) => {
  const suggest = async (id: number, who: Caller = world.stranger, earlier = false) =>
    (await who.api.similar.toBug({ id, earlier })).items.map((bug) => bug.id);

  beforeAll(async () => {
    const { reporter, developer } = world;
    await reporter.file({
      summary: "LeaseKeeper stops when clocks drift",
      actual: logLine("10.0.0.1"),
    });
    await reporter.file({ summary: "Console logo looks blurred" });
    await reporter.file({ summary: "Clock drifting stopped the lease keeper" });
    await developer.file({ summary: "Lease keeper stops on drift", confidential: true });
    await reporter.file({
      summary: "Install hangs",
      component: "Storage",
      actual: logLine("10.9.9.9"),
    });
  });

  it("suggests by words and by signature, and says why", async () => {
    const { items } = await world.stranger.api.similar.toBug({ id: ORIGINAL });
    expect(items.map(({ id }) => id).sort()).toEqual([REWORDED, SAME_ERROR]);
    expect(items.find(({ id }) => id === REWORDED)?.reasons).toEqual([
      expect.stringMatching(/^Both mention .*“clocks”/),
      "Same component, Etcd",
      "Filed within a day",
    ]);
    const sameError = items.find(({ id }) => id === SAME_ERROR);
    expect(sameError).toMatchObject({ sameSignature: true, strength: "strong" });
    expect(sameError?.reasons[0]).toMatch(/^Same error: Cannot renew grant/);
  });

  it("keeps to earlier bugs when asked", async () => {
    expect(await suggest(REWORDED, world.qa)).toContain(EMBARGO);
    expect(await suggest(REWORDED, world.qa, true)).toEqual([ORIGINAL]);
  });

  it("tells a reporter nothing of a confidential bug or a private comment's error", async () => {
    await world.developer.api.comments.add({
      id: UNRELATED,
      text: logLine("10.5.5.5"),
      private: true,
    });
    expect(await refusalOf(suggest(EMBARGO))).toBe("NOT_FOUND");
    expect([await suggest(REWORDED), await suggest(UNRELATED)]).toEqual([[ORIGINAL], []]);
    expect(await suggest(SAME_ERROR)).toEqual([ORIGINAL]);
    expect(await suggest(SAME_ERROR, world.qa)).toEqual([ORIGINAL, UNRELATED]);
  });

  it("suggests for a draft, and nothing for an empty one", async () => {
    const { toDraft } = world.stranger.api.similar;
    expect((await toDraft({ summary: "blurred logo" })).items).toMatchObject([{ id: UNRELATED }]);
    const { items } = await toDraft({ text: logLine("192.168.4.4") });
    expect(items.map(({ sameSignature }) => sameSignature)).toEqual([true, true]);
    expect((await toDraft({})).items).toEqual([]);
  });

  it("dismisses a pair on both bugs until that is undone", async () => {
    const pair = { id: REWORDED, otherId: ORIGINAL };
    expect(await refusalOf(world.stranger.api.similar.dismiss(pair))).toBe("FORBIDDEN");
    expect(await refusalOf(world.reporter.api.similar.dismiss({ ...pair, otherId: EMBARGO }))).toBe(
      "NOT_FOUND",
    );
    await world.reporter.api.similar.dismiss(pair);
    expect([await suggest(REWORDED), await suggest(ORIGINAL)]).toEqual([[], [SAME_ERROR]]);
    await world.reporter.api.similar.restore(pair);
    expect(await suggest(REWORDED)).toEqual([ORIGINAL]);
  });

  it("stops suggesting a bug that has been marked the duplicate", async () => {
    const duplicate = { status: "CLOSED", resolution: "DUPLICATE", duplicateOf: ORIGINAL } as const;
    await world.developer.api.bugs.transition({ id: SAME_ERROR, ...duplicate });
    expect(await suggest(ORIGINAL)).toEqual([REWORDED]);
  });

  it("offers a backport neither its siblings nor the duplicates of its original", async () => {
    const backport = (targetRelease) =>
      world.developer.api.bugs.backport({ id: ORIGINAL, targetRelease });
    await backport("3.1.z");
    expect(await suggest((await backport("3.2.z")).id)).toEqual([REWORDED]);
  });
});
