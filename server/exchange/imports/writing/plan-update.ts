import { reportAsText } from "@/domain/bugs/fields";
import { mergeFields } from "@/domain/imports/merge-fields";
import { REDACTED } from "@/domain/redaction/secret";
import type { BugWrite } from "./batch-context";
import { type BugSets, filterSets, fingerprintSet, SET_NAMES } from "./bug-sets";
import { fingerprintValues, pickValues, VALUE_NAMES, type ValueName } from "./bug-values";
import { type LastImport, rememberImport } from "./last-import";
import type { LocalBug } from "./load-local-bugs";
import { type CommentChange, planComments } from "./plan-comments";
import type { PreparedAttachment } from "./prepare-attachment";
import type { Additions, PreparedBug } from "./prepare-bug";

export interface Update extends BugWrite {
  local: LocalBug;
  taken: ValueName[];
  /** Changed in the source, but edited here too. */
  keptLocal: string[];
  removals: BugSets;
  changedComments: CommentChange[];
  /** The ids of those that the source has made private. */
  withdrawnAttachments: number[];
  extra: Record<string, string>;
  /** Absent if there is nothing new to remember. */
  remembered?: LastImport;
  changesAnything: boolean;
}

/** Works out what a record changes in a bug that came from the same source. It writes nothing. */
export function planUpdate(prepared: PreparedBug, local: LocalBug, last: LastImport): Update {
  const { updatedAt } = prepared.bug;
  // An older export may still fill gaps in the timeline, but it turns nothing back.
  const isStale = Boolean(updatedAt && last.updatedAt && updatedAt < last.updatedAt);
  const { taken, keptLocal } = mergeFields(
    isStale ? [] : VALUE_NAMES.filter((name) => name in prepared.stated),
    {
      last: last.values,
      local: fingerprintValues(local.values),
      incoming: fingerprintValues(prepared.stated),
    },
  );
  const { added, removals } = mergeSets(isStale ? {} : prepared.sets, local.sets, last);
  const comments = planComments(prepared, local, last, isStale);
  const timeline = { comments: comments.added, ...findNewEvents(prepared, local, last) };
  const extra = mergeExtra(local, isStale ? {} : prepared.bug.extra);
  const values = { ...local.values, ...pickValues(prepared.stated, taken) };
  // The report cannot be private by itself, so a description that has become so hides the bug.
  const hidesReport = comments.added.some((one) => one.number === 0 && one.private);
  if (hidesReport && reportAsText(values) !== "" && !values.confidential) {
    values.confidential = true;
    taken.push("confidential");
  }
  const withdrawnAttachments = local.row.attachments
    .filter((old) => {
      const incoming = prepared.attachments.find((file) => old.sourceKey && isSameFile(old, file));
      return !isStale && !old.private && incoming?.private;
    })
    .map(({ id }) => id);
  const lists = [
    taken,
    withdrawnAttachments,
    comments.changed,
    ...[timeline, added, removals].flatMap((group): unknown[][] => Object.values(group)),
  ];
  return {
    id: local.row.id,
    revision: local.row.revision + 1,
    prepared,
    local,
    values,
    taken,
    keptLocal: [...keptLocal, ...comments.keptLocal.map((number) => `comment ${number}`)],
    additions: { ...timeline, sets: added },
    removals,
    changedComments: comments.changed,
    withdrawnAttachments,
    commentNumbers: local.row.comments.map(({ number }) => number),
    extra,
    remembered:
      isStale || last.digest === prepared.digest
        ? undefined
        : { ...rememberImport(prepared, prepared.stated, last), reworded: comments.reworded },
    changesAnything: lists.some((list) => list.length > 0),
  };
}

/** The source still has a secret that was purged here. */
function mergeExtra(
  local: LocalBug,
  incoming: Record<string, string> = {},
): Record<string, string> {
  const before = (local.row.source?.extra ?? {}) as Record<string, string>;
  const purged = Object.entries(before).filter(
    ([, text]) => local.wasPurged && text.includes(REDACTED),
  );
  return { ...before, ...incoming, ...Object.fromEntries(purged) };
}

/** A member is added if it is new in the source, and removed if it came from there and has gone. */
function mergeSets(
  incoming: BugSets,
  local: BugSets,
  last: LastImport,
): { added: BugSets; removals: BugSets } {
  const index = (sets: BugSets) =>
    new Set(SET_NAMES.flatMap((name) => fingerprintSet(sets, name).map((print) => name + print)));
  const [here, there] = [index(local), index(incoming)];
  const cameBefore = (name: keyof BugSets, print: string) =>
    Boolean(last.sets[name]?.includes(print));
  const { keywords, watchers, needinfo, relations } = local;
  const removable = {
    keywords,
    watchers,
    needinfo,
    relations: relations?.filter(({ kind }) => kind === "dependsOn"),
  };
  return {
    added: filterSets(
      incoming,
      (name, print) => !cameBefore(name, print) && !here.has(name + print),
    ),
    removals: filterSets(
      removable,
      (name, print) => name in incoming && cameBefore(name, print) && !there.has(name + print),
    ),
  };
}

function findNewEvents(
  prepared: PreparedBug,
  { row }: LocalBug,
  last: LastImport,
): Omit<Additions, "sets" | "comments"> {
  const changes = new Set(row.history.map(({ field, at }) => `${field} ${at.toISOString()}`));
  return {
    history: prepared.history.filter(({ field, at }) => !changes.has(`${field} ${at}`)),
    verifications: prepared.verifications.filter(
      ({ result, kind = "imported", at }) =>
        !row.verifications.some(
          (old) => old.result === result && (kind === "imported" || old.at.toISOString() === at),
        ),
    ),
    attachments: prepared.attachments.filter(
      (file) =>
        !last.attachments?.includes(file.key) &&
        !row.attachments.some((old) => isSameFile(old, file)),
    ),
  };
}

/** What is left of a file with secrets depends on the rules of the day, so its size proves nothing. */
function isSameFile(
  old: LocalBug["row"]["attachments"][number],
  file: PreparedAttachment,
): boolean {
  if (old.sourceKey === file.key) return true;
  const isSameMinute = old.createdAt.toISOString().slice(0, 16) === file.createdAt?.slice(0, 16);
  return old.name === file.name && (old.size === file.size || (file.wasRedacted && isSameMinute));
}
