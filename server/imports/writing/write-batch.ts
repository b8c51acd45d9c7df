import { lockNumbers } from "@/server/bugs/allocate-numbers";
import type { Database, Reader } from "@/server/platform/database/database";
import { lockBug } from "@/server/platform/database/dialect/locks";
import { findKeptNumbers } from "./create-bugs";
import { findOwnBugs } from "./find-own-bugs";
import { findSources } from "./find-sources";
import { formatKey, type IdentifiedBug } from "./identify-bug";
import { loadLocalBugs } from "./load-local-bugs";
import { planUpdate, type Update } from "./plan-update";
import { prepareBug, type PreparedBug } from "./prepare-bug";
import { writeBugs } from "./write-bugs";
import type { WriteOptions } from "./write-options";

export interface Outcome {
  result: "created" | "updated" | "unchanged";
  /** Unknown for a bug that a dry run would give a local number. */
  id?: number;
  spared?: string[];
}

/**
 * Writes bugs from distinct sources in one transaction, and returns what became of each, by
 * `formatKey`. One that only adds to a bug that is not here is left out.
 */
export async function writeBatch(
  db: Database,
  bugs: (IdentifiedBug & { part?: boolean })[],
  options: WriteOptions,
): Promise<Map<string, Outcome>> {
  const outcomes = new Map<string, Outcome>();
  const sources = await findSources(db, bugs);
  const own = await findOwnBugs(db, bugs);
  const prepared: PreparedBug[] = [];
  for (const identified of bugs) {
    const source = sources.get(formatKey(identified));
    if (own.has(identified)) {
      outcomes.set(formatKey(identified), { result: "unchanged", id: identified.bug.number });
    } else if (source?.last.digest === identified.digest) {
      outcomes.set(formatKey(identified), { result: "unchanged", id: source.bugId });
    } else if (source || !identified.part || identified.bug.summary) {
      prepared.push(prepareBug(identified, options));
    }
  }
  if (prepared.length === 0) return outcomes;

  const { fresh, updates, ids } = await (options.dryRun
    ? rehearse(db, prepared)
    : write(db, prepared, options));
  fresh.forEach((bug, index) =>
    outcomes.set(formatKey(bug), { result: "created", id: ids[index] }),
  );
  for (const { prepared: bug, id, spared, changesAnything } of updates) {
    outcomes.set(formatKey(bug), { result: changesAnything ? "updated" : "unchanged", id, spared });
  }
  return outcomes;
}

async function rehearse(db: Reader, bugs: PreparedBug[]) {
  const plan = await planBatch(db, bugs);
  return { ...plan, ids: await findKeptNumbers(db, plan.fresh) };
}

function write(db: Database, bugs: PreparedBug[], options: WriteOptions) {
  return db.write(async (tx) => {
    // Planned under the lock, since another import may have written the same bugs meanwhile.
    await lockNumbers(tx);
    const plan = await planBatch(tx, bugs, (id) => lockBug(tx, id));
    return { ...plan, ids: await writeBugs(tx, plan, options) };
  });
}

async function planBatch(
  db: Reader,
  bugs: PreparedBug[],
  lock?: (id: number) => Promise<void>,
): Promise<{ fresh: PreparedBug[]; updates: Update[] }> {
  const sources = await findSources(db, bugs);
  const ids = [...sources.values()].map(({ bugId }) => bugId).sort((a, b) => a - b);
  for (const id of ids) await lock?.(id);
  const locals = await loadLocalBugs(db, ids);
  const updates = bugs.flatMap((bug) => {
    const source = sources.get(formatKey(bug));
    const local = source && locals.get(source.bugId);
    return local ? planUpdate(bug, local, source.last) : [];
  });
  return { fresh: bugs.filter((bug) => !sources.has(formatKey(bug))), updates };
}
