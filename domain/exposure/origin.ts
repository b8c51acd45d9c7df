import { isAtLeast } from "@/domain/versions/compare-builds";
import type { Lineage } from "@/domain/versions/lineage";
import { splitBuilds } from "@/domain/versions/parse-build";
import { sortVersions } from "@/domain/versions/sort-versions";
import {
  areNumberedAlike,
  compareStreams,
  listOwnBuilds,
  streamOf,
} from "@/domain/versions/streams";
import type { Fault } from "./fault";

/** Where a fault came in. */
export interface Origin {
  /** The earliest first. Empty if nothing is known. */
  versions: string[];
  /** Nobody has said, so these are the versions that it was found or seen on. */
  assumed: boolean;
}

export function findOrigin({ family, introducedIn, seenOn }: Fault, lineage: Lineage): Origin {
  const streams = family.flatMap(({ stream }) => stream ?? []).sort(compareStreams);
  const read = (lists: readonly string[]): string[] =>
    sortVersions(new Set(lists.flatMap((list) => readVersions(list, streams, lineage))));
  const stated = read(introducedIn);
  if (stated.length > 0) return { versions: stated, assumed: false };
  const seen = read(keepEarliestOfStreams(seenOn, lineage));
  const [earliest] = seen.flatMap((version) => streamOf(version) ?? []);
  // A fix is backported only to a stream that has the bug.
  const older = streams.filter((stream) => earliest && compareStreams(stream, earliest) < 0);
  return { versions: [...older, ...seen], assumed: true };
}

const PLAIN_VERSION = /^v?\d+\.\d[^\s,;()]*$/;

/** Without those that follow another of their stream. A costly bug is seen on every night's build. */
export function keepEarliestOfStreams(versions: readonly string[], lineage: Lineage): string[] {
  const follows = (later: string, earlier: string): boolean =>
    (lineage.find(later) ? lineage.holds(later, earlier) : isAtLeast(later, earlier)) === true;
  const earliest = new Map<string | null, string[]>();
  const others: string[] = [];
  for (const version of versions) {
    if (!PLAIN_VERSION.test(version)) {
      others.push(version);
      continue;
    }
    const stream = streamOf(version);
    const kept = earliest.get(stream) ?? [];
    if (!kept.some((one) => follows(version, one)))
      earliest.set(stream, [...kept.filter((one) => !follows(one, version)), version]);
  }
  return [...others, ...[...earliest.values()].flat()];
}

/** Without the words, and the versions of other things, that such a field holds too. */
function readVersions(list: string, streams: string[], lineage: Lineage): string[] {
  if (lineage.find(list)) return [list];
  return listOwnBuilds(splitBuilds(list), streams[0] ?? null).filter((version) => {
    const own = streamOf(version);
    return own && (streams.length === 0 || streams.some((one) => areNumberedAlike(one, own)));
  });
}

/** Whether a version is known to come before the fault. */
export function isBeforeOrigin(version: string, origin: Origin, lineage: Lineage): boolean {
  const stream = streamOf(version);
  // A faulty change that was backported came into each stream at its own version.
  const own = origin.assumed ? [] : origin.versions.filter((one) => streamOf(one) === stream);
  const starts = own.length > 0 ? own : origin.versions;
  return starts.length > 0 && starts.every((start) => isBefore(version, start, lineage));
}

function isBefore(version: string, start: string, lineage: Lineage): boolean {
  if (lineage.holds(version, start)) return false;
  // On another line, the names decide: a fault that was seen on one is most often older than that.
  return lineage.holds(start, version) === true || isAtLeast(version, start) === false;
}
