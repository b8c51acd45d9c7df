import type { Transaction } from "../database";

/** Pages are read, changed and written back, so two changes to one bug's must take turns. */
export async function lockPages(tx: Transaction, bugIds: number[]): Promise<void> {
  if (tx.engine === "sqlite") return;
  await tx.$executeRaw`
    SELECT 1 FROM "Bug" WHERE id = ANY(${bugIds}::integer[]) ORDER BY id FOR NO KEY UPDATE`;
}

/** Adds each change to its term's count. */
export async function addToTermCounts(tx: Transaction, changes: [string, number][]): Promise<void> {
  const json = JSON.stringify(changes);
  if (tx.engine === "sqlite") {
    await tx.$executeRaw`
      INSERT INTO "SearchTerm" (term, reports)
      SELECT value ->> 0, value ->> 1 FROM json_each(${json}) WHERE true
      ON CONFLICT (term) DO UPDATE SET reports = reports + excluded.reports`;
    return;
  }
  // Nearly all reports share some terms. The counts need not be exact, so one that another
  // transaction holds is passed over: waiting would put every filing in one queue.
  await tx.$executeRaw`
    WITH changes AS (
      SELECT value ->> 0 AS term, (value ->> 1)::integer AS change
      FROM jsonb_array_elements(${json}::jsonb)
    ), free AS (
      SELECT term, change FROM changes JOIN "SearchTerm" USING (term)
      FOR UPDATE OF "SearchTerm" SKIP LOCKED
    ), updated AS (
      UPDATE "SearchTerm" t SET reports = t.reports + change FROM free WHERE t.term = free.term
    )
    INSERT INTO "SearchTerm" (term, reports)
    SELECT term, change FROM changes
    WHERE term NOT IN (SELECT term FROM free)
      AND (SELECT 1 FROM "SearchTerm" t WHERE t.term = changes.term) IS NULL
    ORDER BY term
    ON CONFLICT DO NOTHING`;
}
