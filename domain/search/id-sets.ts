/** Bug numbers, rising, each once. A `Set` of a hundred thousand takes ten times as long to fill. */
export type IdSet = Int32Array;

// These are plain loops, since a call for each number would take several times as long.

export function toIdSet(ids: readonly number[]): IdSet {
  const sorted = new Int32Array(ids).sort();
  let size = 0;
  for (let place = 0; place < sorted.length; place++) {
    const id = sorted[place] ?? 0;
    if (size === 0 || id !== sorted[size - 1]) sorted[size++] = id;
  }
  return sorted.subarray(0, size);
}

export function intersect(one: IdSet, other: IdSet): IdSet {
  const both = new Int32Array(Math.min(one.length, other.length));
  let size = 0;
  for (let here = 0, there = 0; here < one.length && there < other.length;) {
    const mine = one[here] ?? 0;
    const theirs = other[there] ?? 0;
    if (mine === theirs) both[size++] = mine;
    if (mine <= theirs) here++;
    if (mine >= theirs) there++;
  }
  return both.subarray(0, size);
}

/** Falling. It reads no further than it must to find `count` of them. */
export function takeHighest(
  ids: IdSet,
  count: number,
  { below = Infinity, except }: { below?: number; except?: IdSet } = {},
): number[] {
  const taken: number[] = [];
  let there = (except?.length ?? 0) - 1;
  for (let here = ids.length - 1; here >= 0 && taken.length < count; here--) {
    const id = ids[here] ?? 0;
    while ((except?.[there] ?? -Infinity) > id) there--;
    if (id < below && except?.[there] !== id) taken.push(id);
  }
  return taken;
}
