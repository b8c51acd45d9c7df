import type { Reader } from "@/server/platform/database/database";
import type { BatchItem } from "./prepare-batch";

/** The records of a Fixline export that were exported from here, and so bring nothing new. */
export async function findOwnBugs(db: Reader, bugs: BatchItem[]): Promise<Set<BatchItem>> {
  const exported = bugs.filter(({ bug }) => bug.source.kind === "fixline" && bug.number);
  if (exported.length === 0) return new Set();
  const rows = await db.bug.findMany({
    where: { id: { in: exported.flatMap(({ bug }) => bug.number ?? []) } },
    select: { id: true, createdAt: true, updatedAt: true, source: { select: { bugId: true } } },
  });
  const byId = new Map(rows.map((row) => [row.id, row]));
  return new Set(
    exported.filter(({ bug, part }) => {
      const row = byId.get(bug.number ?? 0);
      if (!row || row.createdAt.toISOString() !== bug.createdAt) return false;
      // An attachment may follow a bug that this very import has just written.
      return !row.source || (!part && row.updatedAt.toISOString() === bug.updatedAt);
    }),
  );
}
