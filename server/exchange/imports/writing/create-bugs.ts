import { MAX_INTEGER } from "@/contract/common";
import { findLatestTime, replayStatus } from "@/domain/imports/replay-status";
import type { Reader } from "@/server/platform/database/database";
import { insertRows } from "@/server/platform/database/dialect/insert-rows";
import { allocateNumbers, passTakenNumbers } from "@/server/tracking/bugs/allocate-numbers";
import type { BatchContext, BugWrite } from "./batch-context";
import { toBugColumns, toReportColumns } from "./bug-rows";
import type { PreparedBug } from "./prepare-bug";
import { sourceRow } from "./source-row";

/** For each bug, the number that it keeps; undefined if it has none, or that one is taken. */
export async function findKeptNumbers(
  db: Reader,
  bugs: PreparedBug[],
): Promise<(number | undefined)[]> {
  const wanted = bugs.map(({ bug: { number } }) =>
    number && number <= MAX_INTEGER ? number : undefined,
  );
  const rows = await db.bug.findMany({
    where: { id: { in: wanted.filter((number) => number !== undefined) } },
    select: { id: true },
  });
  const taken = new Set(rows.map(({ id }) => id));
  return wanted.map((number) =>
    number && taken.size < taken.add(number).size ? number : undefined,
  );
}

/** Inserts the bugs' own rows, reports and sources. The caller holds the lock on numbers. */
export async function createBugs(context: BatchContext, bugs: PreparedBug[]): Promise<BugWrite[]> {
  const { tx, now, options } = context;
  const writes = await numberBugs(context, bugs);
  await insertRows(
    tx,
    "Bug",
    writes.map(({ id, values, prepared: { bug } }) => ({
      id,
      ...toBugColumns(context, values),
      ...replayStatus(bug, now),
      sample: options.sample ?? false,
      createdAt: new Date(
        bug.createdAt ?? bug.comments?.[0]?.createdAt ?? findLatestTime(bug, now),
      ),
      updatedAt: new Date(bug.updatedAt ?? findLatestTime(bug, now)),
    })),
  );
  await insertRows(
    tx,
    "Report",
    writes.map(({ id, values }) => ({
      bugId: id,
      ...toReportColumns(values),
      steps: JSON.stringify(values.steps),
    })),
  );
  await insertRows(
    tx,
    "Source",
    writes.map(({ id, values, prepared }) => sourceRow(id, prepared, values, now)),
  );
  if (writes.length > 0) await passTakenNumbers(tx);
  return writes;
}

async function numberBugs({ tx, options }: BatchContext, bugs: PreparedBug[]): Promise<BugWrite[]> {
  const kept = await findKeptNumbers(tx, bugs);
  const missing = kept.filter((number) => number === undefined).length;
  const reserved = options.reserved ?? new Set(kept.filter((number) => number !== undefined));
  const fresh = missing ? await allocateNumbers(tx, missing, reserved) : [];
  return bugs.map((prepared, index) => ({
    id: kept[index] ?? fresh.shift() ?? 0,
    revision: 1,
    prepared,
    values: prepared.values,
    additions: prepared,
    commentNumbers: [],
  }));
}
