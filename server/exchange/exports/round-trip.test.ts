import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LEVELS } from "@/domain/bugs/vocabulary";
import type { Database } from "@/server/platform/database/database";
import { getBug } from "@/server/tracking/bugs/read/get-bug";
import { scratchDatabase } from "@/test/databases";
import { ship } from "@/test/faults";
import { importContents } from "@/test/import-helpers";
import * as samples from "@/test/import-samples";
import { describeWorld, refusalOf } from "@/test/world";
import { exportEverything } from "./export-everything";
import { writeExport } from "./write-export";

const FAULT =
  "E0502 13:30:01.000001 7 lease.go:41] failed to renew lease: context deadline exceeded";
const text = fc.oneof(
  fc.string({ unit: "grapheme", maxLength: 30 }),
  fc.constantFrom(FAULT, "Steps to Reproduce:\n1. Not split again", 'a "quote"\n{[\\'),
);
const word = fc.stringMatching(/^[a-zé4.]{1,8}$/);

const story = fc.record({
  fields: fc.record({
    summary: text.map((words) => `About ${words.replaceAll("\n", " ")}`),
    description: text,
    actual: text,
    steps: fc.array(word, { maxLength: 3 }),
    version: fc.option(word),
    severity: fc.constantFrom(...LEVELS),
    confidential: fc.boolean(),
    keywords: fc.array(word, { maxLength: 2 }),
  }),
  comments: fc.array(
    fc.record({ text: text.map((words) => `Note: ${words}`), private: fc.boolean() }),
    { maxLength: 3 },
  ),
  ending: fc.constantFrom("open", "depends", "duplicate", "failed", "errata", "backport"),
  other: fc.nat(),
});

async function readLines(db: Database) {
  const lines: string[] = [];
  for await (const line of exportEverything(db)) lines.push(line);
  return lines.slice(1);
}

describeWorld("export, then import", (world) => {
  const elsewhere = scratchDatabase(world.engine);

  async function play(
    {
      fields,
      comments,
      ending,
      other,
    }: typeof story extends fc.Arbitrary<infer Story> ? Story : never,
    earlier: number[],
  ) {
    const { bugs } = world.qa.api;
    const { id } = await world.reporter.file(fields);
    const otherId = earlier[other % earlier.length] ?? 0;
    for (const comment of comments) await world.qa.api.comments.add({ id, ...comment });
    if (ending === "depends")
      await bugs.edit({ id, dependsOn: [otherId], needinfo: ["reporter@example.org"] });
    if (ending === "duplicate")
      await bugs.transition({
        id,
        status: "CLOSED",
        resolution: "DUPLICATE",
        duplicateOf: otherId,
      });
    if (ending === "backport") await refusalOf(bugs.backport({ id, targetRelease: "3.1.z" }));
    if (ending !== "failed" && ending !== "errata") return id;
    await bugs.transition({ id, status: "ON_QA" });
    await bugs.verify({
      id,
      result: ending === "errata" ? "pass" : "fail",
      build: "4.8.2",
      notes: "Tried it",
    });
    if (ending === "errata")
      await bugs.transition({
        id,
        status: "CLOSED",
        resolution: "ERRATA",
        advisory: "HBBA-2025:0001",
      });
    return id;
  }

  /** What the API shows of a bug, less the row ids and the bookkeeping that differ between installations. */
  async function show(db: Database, id: number) {
    const bug = await getBug({ db, actor: world.admin.actor }, id);
    const json = JSON.stringify({
      ...bug,
      revision: 0,
      source: null,
      needinfo: bug.needinfo.map(({ from }) => from),
    });
    return JSON.parse(json, (key, value) =>
      ["id", "tracker", "sourceId"].includes(key) ? undefined : value,
    );
  }

  test("gives the same bugs elsewhere, and changes nothing at home", async () => {
    const { bugs: ids } = await importContents(world.db, [
      samples.BUGZILLA_XML,
      samples.JIRA_ISSUE,
      samples.CSAF,
    ]);
    for (const one of fc.sample(story, { seed: 4, numRuns: 30 })) ids.push(await play(one, ids));
    const curated = await world.qa.file({ actual: FAULT });
    await world.db.bugSignature.updateMany({
      where: { bugId: curated.id },
      data: { role: "noise", curated: true },
    });

    const cameBack = await world.qa.file({ component: "Storage" });
    await ship(world.qa.api, cameBack.id, "4.8.1");
    await world.qa.api.bugs.transition({ id: cameBack.id, status: "NEW", comment: "Seen again" });
    await world.db.component.updateMany({ where: { name: "Storage" }, data: { retired: true } });

    const path = join(world.location.dataFolder, "export.jsonl.gz");
    await writeExport(world.db, path);
    const count = await world.db.bug.count();
    expect(await importContents(elsewhere.db, [readFileSync(path)])).toMatchObject({
      created: count,
      skipped: [],
      renumbered: [],
    });
    for (const { id } of await world.db.bug.findMany())
      expect(await show(elsewhere.db, id)).toEqual(await show(world.db, id));
    expect(await readLines(elsewhere.db)).toEqual(await readLines(world.db));

    for (const db of [elsewhere.db, world.db])
      expect(await importContents(db, [readFileSync(path)])).toMatchObject({ unchanged: count });
  }, 120_000);

  test("brings the files that come in a later batch than their bug", async () => {
    const { id } = await world.qa.file({ summary: "Two large dumps" });
    for (const fill of [1, 2]) {
      const body = Buffer.alloc(3_500_000, Buffer.from([0, fill, 255]));
      await world.qa.fetch(`/bugs/${id}/attachments?name=dump${fill}.bin`, {
        method: "POST",
        body,
      });
    }
    const path = join(world.location.dataFolder, "files.jsonl.gz");
    await writeExport(world.db, path);
    await importContents(elsewhere.db, [readFileSync(path)]);
    const where = { bug: { summary: "Two large dumps" } };
    expect(await elsewhere.db.attachment.count({ where })).toBe(2);
  }, 120_000);
});
