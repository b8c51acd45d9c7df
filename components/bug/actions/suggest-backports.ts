import { areNumberedAlike, compareStreams, streamOf } from "@/domain/versions/streams";

const MOST_OFFERED = 3;

/** 4.7 for 4.8. What came before 4.0 or 2024.1 cannot be told from the number. */
function previousOf(stream: string | null): string[] {
  const [major = 0, minor = 0] = stream?.split(".").map(Number) ?? [];
  return minor > 1 ? [`${major}.${minor - 1}`] : [];
}

/**
 * The target releases to offer for a backport, newest first: the stream before this one and the
 * older ones that the product's bugs name, but for those that the family has.
 */
export function suggestBackports(
  stream: string | null,
  taken: (string | null)[],
  { targetReleases, versions }: { targetReleases: string[]; versions: string[] },
): string[] {
  const isOlder = (other: string): boolean =>
    stream === null || (compareStreams(other, stream) < 0 && areNumberedAlike(other, stream));
  const named = [...targetReleases, ...versions].flatMap((name) => streamOf(name) ?? []);
  return [...new Set([...previousOf(stream), ...named])]
    .filter((other) => isOlder(other) && !taken.includes(other))
    .toSorted((a, b) => compareStreams(b, a))
    .slice(0, MOST_OFFERED)
    .map((other) => (targetReleases.includes(`${other}.x`) ? `${other}.x` : `${other}.z`));
}
