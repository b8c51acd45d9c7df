import type { ImportReport } from "@/contract/import-report";
import type { Database } from "@/server/platform/database/database";
import { keepIndexMerged } from "@/server/platform/database/dialect/merge-index";
import { DateReader } from "./formats/date-reader";
import { FileNotes } from "./formats/file-notes";
import { type ImportOptions, importRecords } from "./import-records";
import type { Inspection, ReadOptions } from "./reading/inspect-file";
import type { ImportRecord } from "./reading/interpret";
import { listWarnings } from "./reading/list-warnings";
import { readFile } from "./reading/read-file";

/** Imports files that have been inspected, as one stream, so that a bug may span several. */
export async function importFiles(
  db: Database,
  inspections: Inspection[],
  options: ImportOptions & ReadOptions,
): Promise<ImportReport> {
  async function* readAll(): AsyncIterable<ImportRecord> {
    for (const inspection of inspections) {
      for await (const record of await readInspected(inspection, options))
        yield { ...record, where: `${inspection.file.name}, ${record.where}` };
    }
  }
  const reserved = new Set(inspections.flatMap(({ numbers }) => numbers));
  // The command may run where no server does.
  const stopMerging = keepIndexMerged(db);
  const report = await importRecords(db, readAll(), { ...options, reserved }).finally(stopMerging);
  return { ...report, warnings: listWarnings(inspections) };
}

/** Reads a file with all that its inspection has settled. */
export async function readInspected(
  { file, dateOrder, meanings }: Inspection,
  { columns }: ReadOptions,
): Promise<AsyncIterable<ImportRecord>> {
  return (await readFile(file, new DateReader(dateOrder), new FileNotes(meanings), columns))
    .records;
}

export function countRecords(inspections: Inspection[]): number {
  return inspections
    .flatMap(({ counts }) => Object.values(counts))
    .reduce((sum, count) => sum + count, 0);
}
