import type { ImportReport } from "@/contract/import-report";
import { cleanRecord } from "@/domain/imports/clean-record";
import type { ImportedAdvisory } from "@/domain/imports/imported-bug";
import type { Database } from "@/server/platform/database/database";
import type { ImportRecord } from "./reading/read-file";
import { nameAdvisory } from "./writing/bug-sets";
import { formatKey, identifyBug } from "./writing/identify-bug";
import { type PendingBug, PendingBugs } from "./writing/pending-bugs";
import { Tally } from "./writing/tally";
import { writeAdvisory } from "./writing/write-advisories";
import { writeBatch } from "./writing/write-batch";
import type { WriteOptions } from "./writing/write-options";
import { writeProduct } from "./writing/write-product";

export interface ImportOptions extends WriteOptions {
  /** Called after each write, with the number of records dealt with so far. */
  onProgress?: (done: number) => void | Promise<void>;
}

/**
 * Writes records in short transactions, each of which stands alone: whatever interrupts an import,
 * running it again finishes it. The caller checks permission.
 */
export async function importRecords(
  db: Database,
  records: AsyncIterable<ImportRecord> | Iterable<ImportRecord>,
  options: ImportOptions = {},
): Promise<ImportReport> {
  const tally = new Tally();
  const pending = new PendingBugs(options);
  let done = 0;
  const flush = async () => {
    await importBugs(db, pending.take(), tally, options);
    await options.onProgress?.(done);
  };

  for await (const record of records) {
    if (record.type === "bug") {
      if (pending.isFullFor(record)) await flush();
      pending.add(record);
    } else if (record.type === "advisory") {
      await importAdvisory(db, record, tally, options);
      await options.onProgress?.(done);
    } else if (record.type === "skipped") {
      tally.addSkipped(record.where, record.reason);
    } else if (!options.dryRun) {
      await db.write((tx) => writeProduct(tx, cleanRecord(record.product).record, options.sample));
    }
    done++;
  }
  await flush();
  return tally.report();
}

async function importBugs(
  db: Database,
  pending: PendingBug[],
  tally: Tally,
  options: WriteOptions,
): Promise<void> {
  const bugs = pending.map(({ bug, ...place }) => ({ ...place, ...identifyBug(bug, options) }));
  // Two records without an id may turn out to have the same text.
  const distinct = new Map(bugs.map((bug) => [formatKey(bug), bug]));
  const outcomes = await writeBatch(db, [...distinct.values()], options);
  for (const [key, bug] of distinct) {
    const outcome = outcomes.get(key);
    if (outcome) tally.addBug(bug, outcome);
    else
      tally.addSkipped(bug.where, `it belongs to bug ${bug.sourceId}, which has not been imported`);
  }
}

async function importAdvisory(
  db: Database,
  record: { where: string; advisory: ImportedAdvisory },
  tally: Tally,
  options: WriteOptions,
): Promise<void> {
  const advisory = nameAdvisory(cleanRecord(record.advisory).record);
  if (!advisory) return tally.addSkipped(record.where, "the advisory has no usable name");
  if (!options.dryRun) await db.write((tx) => writeAdvisory(tx, advisory, options));
  tally.addAdvisory(advisory.name);
}
