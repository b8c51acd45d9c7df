import { reportAsText } from "@/domain/bugs/fields";
import { ensureAuthor } from "@/server/access/people/ensure-person";
import { publish } from "@/server/platform/events/publish";
import { longTexts } from "@/server/scanning/long-texts";
import { indexTexts } from "@/server/tracking/search/index-texts";
import { followSources } from "@/server/tracking/signatures/follow-sources";
import { prepareSignatures, storeSignatures } from "@/server/tracking/signatures/record-signatures";
import { settleCauses } from "@/server/tracking/signatures/settle-causes";
import type { BugChange } from "./bug-change";
import { bugChanged, type BugEvent } from "./bug-event";

export async function saveChange(change: BugChange): Promise<void> {
  const { db, actor, at, bug, filing, commentIds } = change;
  await saveTexts(change);

  const revised = !filing && change.history.length > 0;
  if (revised) {
    change.setQuietly({ revision: bug.revision + 1 });
    const shared = {
      bugId: bug.id,
      revision: bug.revision,
      byId: await ensureAuthor(db, actor),
      at,
    };
    await db.history.createMany({ data: change.history.map((row) => ({ ...row, ...shared })) });
  }

  const eventful = filing || revised || commentIds.length > 0;
  if (eventful) change.setQuietly({ updatedAt: at });
  if (Object.keys(change.columns).length > 0) {
    await db.bug.updateMany({ where: { id: bug.id }, data: change.columns });
  }
  if (!filing && "confidential" in change.columns) await followSources(db, [bug.id]);
  await settleAmongDuplicates(change);
  if (eventful) {
    const event: BugEvent = {
      bugId: bug.id,
      actorId: await ensureAuthor(db, actor),
      filed: filing,
      revision: revised ? bug.revision : null,
      commentIds,
      verificationId: change.verificationId,
      involved: change.involved,
    };
    if (change.gathered) change.gathered.push(event);
    else await publish(db, bugChanged, event);
  }
}

/** An error that several bugs made common is specific again once they prove to be one. */
async function settleAmongDuplicates({ db, bug, history }: BugChange): Promise<void> {
  const originals = history
    .filter(({ field }) => field === "duplicateOf")
    .flatMap(({ from, to }) => [from, to].map(Number).filter(Boolean));
  if (originals.length > 0) await settleCauses(db, [bug.id, ...originals]);
}

async function saveTexts({ db, bug, editedReport: report, texts }: BugChange): Promise<void> {
  if (report) {
    const bugId = bug.id;
    await db.report.upsert({
      where: { bugId },
      create: { bugId, ...report },
      update: report,
      select: { bugId: true },
    });
    texts.unshift({
      bugId,
      kind: "report",
      sourceId: 0,
      summary: bug.summary,
      text: reportAsText(report),
      privateTo: null,
    });
  }
  if (texts.length === 0) return;
  const found = longTexts.runFor(
    db,
    "findSignatures",
    texts.map(({ text }) => text),
  );
  await indexTexts(db, texts);
  await storeSignatures(db, prepareSignatures(texts, found));
}
