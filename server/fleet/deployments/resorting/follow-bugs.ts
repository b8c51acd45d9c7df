import { FIXLINE } from "@/domain/permissions/actor";
import type { Database } from "@/server/platform/database/database";
import { publish } from "@/server/platform/events/publish";
import type { BugEvent } from "@/server/tracking/bugs/change/bug-event";
import { keepRelated } from "@/server/tracking/families/keep-related";
import { evidenceChanged } from "@/server/tracking/signatures/evidence-event";

/** The fields that decide what a bug explains, for whom, and which versions hold its fix. */
const DECIDING = [
  ...["confidential", "duplicateOf", "product", "status", "resolution"],
  ...["version", "targetRelease", "fixedIn", "shippedIn"],
];

export function followBug(db: Database, event: BugEvent): Promise<void> {
  return followBugs(db, [event]);
}

/** Re-sorts after a change of a bug's fields. A change of its errors has an event of its own. */
export async function followBugs(db: Database, events: BugEvent[]): Promise<void> {
  if (!(await db.deploymentCause.findFirst()) && !(await db.bugImpact.findFirst())) return;
  const filed = events.flatMap(({ filed, bugId }) => (filed ? bugId : []));
  const bugIds = new Set(await keepRelated({ db, actor: FIXLINE }, filed));
  for (const { bugId, revision } of events) {
    if (revision === null) continue;
    const changes = await db.history.findMany({
      where: { bugId, revision, field: { in: DECIDING } },
      select: { field: true, from: true },
    });
    for (const { field, from } of changes) {
      bugIds.add(bugId);
      // The original that it has left loses its failures.
      if (field === "duplicateOf" && Number(from) > 0) bugIds.add(Number(from));
    }
  }
  // As a job of its own, so that no notice waits for it.
  if (bugIds.size > 0)
    await db.write((tx) => publish(tx, evidenceChanged, { bugIds: [...bugIds] }));
}
