import { historyValue, reportAsText } from "@/domain/bugs/fields";
import type { FieldChange } from "@/domain/bugs/find-conflicts";
import { replayStatus } from "@/domain/imports/replay-status";
import { advisoriesToLeave, isSetback } from "@/domain/workflow/milestones";
import { ensurePerson, knownAs, personKey } from "@/server/access/people/ensure-person";
import { setAttachmentPrivacy } from "@/server/tracking/attachments/set-privacy";
import { outdateFix } from "@/server/tracking/bugs/change/outdate-fix";
import { takeOffAdvisories } from "@/server/tracking/bugs/change/set-advisories";
import { followSources } from "@/server/tracking/signatures/follow-sources";
import { analyseText, type PlacedText } from "./analyse-text";
import type { BatchContext } from "./batch-context";
import { toBugColumns, toReportColumns } from "./bug-rows";
import type { BugValues, ValueName } from "./bug-values";
import type { Update } from "./plan-update";
import { updateComments } from "./update-comments";
import { DEFAULT_IMPORTER } from "./write-options";

/** Writes a planned update but for its additions, and returns the texts to index anew. */
export async function updateBug(context: BatchContext, update: Update): Promise<PlacedText[]> {
  const { tx, now } = context;
  const { id: bugId, values, local, prepared, taken } = update;
  const source = { lastValues: update.remembered, extra: update.extra, importedAt: now };
  if (update.remembered)
    await tx.source.update({ where: { bugId }, data: source, select: { bugId: true } });
  if (!update.changesAnything) return [];

  const changedAt = new Date(prepared.bug.updatedAt ?? now);
  // Steps that an earlier import brought are not taken again.
  const news = { ...prepared.bug, history: update.additions.history };
  const [from, to] = [local.row.status, values.state.status];
  await tx.bug.update({
    where: { id: bugId },
    data: {
      ...toBugColumns(context, values),
      ...(taken.includes("state") && replayStatus(news, now, local.row)),
      ...(isSetback(from, { to }) && { shippedIn: null }),
      revision: update.revision,
      updatedAt: changedAt > local.row.updatedAt ? changedAt : undefined,
      report: { update: { ...toReportColumns(values), steps: values.steps } },
    },
    select: { id: true },
  });
  if (isSetback(from, { to })) await outdateFix(tx, bugId, changedAt);
  const left = await takeOffAdvisories(tx, [bugId], advisoriesToLeave(from, to));
  await recordChanges(context, update, changedAt, left.get(bugId) ?? []);
  await removeMembers(context, update);
  if (taken.includes("confidential")) await followSources(tx, [bugId]);
  for (const id of update.withdrawnAttachments) await setAttachmentPrivacy(tx, id, true);

  const texts = await updateComments(context, update.changedComments, changedAt);
  const report = reportAsText(values);
  if (report === reportAsText(local.values) && !taken.includes("summary")) return texts;
  return [
    {
      ...analyseText("report", report, values.summary),
      bugId,
      kind: "report",
      sourceId: 0,
      privateTo: null,
    },
    ...texts,
  ];
}

/** A change that the source's own history tells of is recorded from there, under its author's name. */
async function recordChanges(
  { tx, options }: BatchContext,
  update: Update,
  at: Date,
  advisoriesLeft: string[],
): Promise<void> {
  const told = new Set(update.additions.history.map(({ field }) => field));
  const changes = update.taken
    .flatMap((name) => describeChange(name, update.local.values, update.values))
    .filter(({ field, from, to }) => from !== to && !told.has(field));
  if (advisoriesLeft.length > 0)
    changes.push({ field: "advisories", from: advisoriesLeft.join(", "), to: null });
  if (changes.length === 0) return;
  const byId = await ensurePerson(tx, options.importer ?? DEFAULT_IMPORTER);
  const { revision } = update;
  // The workaround may have been taken from a comment that is hidden now.
  const hidesComment = update.changedComments.some((one) => one.private && !one.before.private);
  await tx.history.createMany({
    data: changes.map((change) => {
      const isPrivate = hidesComment && change.field === "workaround";
      return { ...change, private: isPrivate, bugId: update.id, revision, byId, at };
    }),
  });
}

function describeChange(field: ValueName, before: BugValues, after: BugValues): FieldChange[] {
  if (field === "state") {
    return (["status", "resolution"] as const).map((part) => ({
      field: part,
      from: before.state[part],
      to: after.state[part],
    }));
  }
  const spell = ({ [field]: value }: BugValues) =>
    typeof value === "object" && value !== null && "name" in value
      ? value.name
      : historyValue(value);
  return [{ field, from: spell(before), to: spell(after) }];
}

async function removeMembers(
  { tx }: BatchContext,
  { id: bugId, removals, local, values, additions }: Update,
): Promise<void> {
  const { keywords = [], watchers = [], needinfo = [], relations = [] } = removals;
  if (keywords.length) await tx.keyword.deleteMany({ where: { bugId, name: { in: keywords } } });
  if (watchers.length)
    await tx.watcher.deleteMany({
      where: { bugId, person: knownAs(watchers.map(personKey)) },
    });
  if (needinfo.length)
    await tx.needinfo.deleteMany({
      where: { bugId, person: knownAs(needinfo.map(personKey)) },
    });

  const hasNewOriginal = additions.sets.relations?.some(
    ({ kind, inverse }) => kind === "duplicateOf" && !inverse,
  );
  const leavesOriginal = hasNewOriginal || values.state.resolution !== "DUPLICATE";
  const ended = local.row.relationsFrom.filter(({ kind }, index) =>
    kind === "duplicateOf"
      ? leavesOriginal
      : relations.some((gone) => gone === local.sets.relations?.[index]),
  );
  if (ended.length)
    await tx.relation.deleteMany({ where: { id: { in: ended.map(({ id }) => id) } } });
}
