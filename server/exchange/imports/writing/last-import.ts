import { DAY_MS } from "@/domain/durations";
import type { Fingerprints } from "@/domain/imports/merge-fields";
import { fingerprintSet, SET_NAMES, type SetName } from "./bug-sets";
import { type BugValues, fingerprintValues, VALUE_NAMES, type ValueName } from "./bug-values";
import type { PreparedBug } from "./prepare-bug";

/** What a Source remembers of the records imported so far, in its `lastValues`. */
export type LastImport = {
  digest: string;
  createdAt?: string;
  /** The source's own time of its last change, which tells an older export from a newer. */
  updatedAt?: string;
  values: Fingerprints;
  sets: Partial<Record<SetName, string[]>>;
  /** By key, the comments that the source has reworded. Any other is there as it first came. */
  reworded?: Fingerprints;
  /** The keys of the files that have come, so that one which was removed here stays away. */
  attachments?: string[];
};

/** What a record is silent on is remembered from the one before. */
export function rememberImport(
  prepared: Pick<PreparedBug, "bug" | "digest" | "sets"> &
    Partial<Pick<PreparedBug, "attachments">>,
  values: Partial<BugValues>,
  last?: LastImport,
): LastImport {
  const kept = VALUE_NAMES.filter((name) => !(name in values) && last?.values[name]);
  const sets = SET_NAMES.map((name) => {
    const prints = prepared.sets[name] ? fingerprintSet(prepared.sets, name) : last?.sets[name];
    // These come from comments too, which one export has and the next may lack.
    const lasting = name === "links" || name === "advisories" ? last?.sets[name] : undefined;
    return [name, [...new Set([...(lasting ?? []), ...(prints ?? [])])]] as const;
  });
  const keys = (prepared.attachments ?? []).map(({ key }) => key);
  const attachments = [...new Set([...(last?.attachments ?? []), ...keys])];
  return {
    ...(attachments.length > 0 && { attachments }),
    digest: prepared.digest,
    createdAt: prepared.bug.createdAt ?? last?.createdAt,
    updatedAt: prepared.bug.updatedAt ?? last?.updatedAt,
    values: {
      ...Object.fromEntries(kept.map((name) => [name, last?.values[name]])),
      ...fingerprintValues(values),
    },
    sets: Object.fromEntries(sets.filter(([, prints]) => prints.length > 0)),
  };
}

/**
 * Where no tracker is named, two trackers' bug 12 have one key. This tells that a record is such
 * another bug, which must not overwrite the first.
 */
export function isAnotherBug({ tracker, bug, stated }: PreparedBug, last: LastImport): boolean {
  if (tracker !== bug.source.kind) return false;
  const prints = fingerprintValues(stated);
  const differs = (name: ValueName) => name in stated && prints[name] !== last.values[name];
  if (!differs("summary")) return false;
  if (bug.createdAt && last.createdAt)
    return (
      isClearlyAfter(bug.createdAt, last.createdAt) || isClearlyAfter(last.createdAt, bug.createdAt)
    );
  // Wrongly skipping a record is reported and can be mended. Wrongly overwriting a bug is neither.
  return (
    differs("product") ||
    isClearlyAfter(bug.createdAt, last.updatedAt) ||
    isClearlyAfter(last.createdAt, bug.updatedAt)
  );
}

/** One export may give a time in UTC, and the next in the reader's zone. */
function isClearlyAfter(time = "", other = ""): boolean {
  return Date.parse(time) - Date.parse(other) > DAY_MS;
}
