export interface Random {
  /** A whole number from 0 up to, but not including, `limit`. */
  below: (limit: number) => number;
  between(least: number, most: number): number;
  /** Like `below`, but by Zipf's law: the nth value comes up 1/n as often as the first. */
  skewed(limit: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  pickSkewed<Item>(items: readonly Item[]): Item;
}

/** A small seeded generator (Mulberry32), so that every run works on the same data. */
export function createRandom(seed: number): Random {
  let state = Math.imul(seed, 0x9e3779b1);
  function next(): number {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  const below = (limit: number): number => Math.floor(next() * limit);
  const skewed = (limit: number): number => Math.floor((limit + 1) ** next()) - 1;
  return {
    below,
    skewed,
    between: (least, most) => least + below(most - least + 1),
    chance: (probability) => next() < probability,
    pick: (items) => itemAt(items, below(items.length)),
    pickSkewed: (items) => itemAt(items, skewed(items.length)),
  };
}

export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} of ${items.length}.`);
  return item;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
