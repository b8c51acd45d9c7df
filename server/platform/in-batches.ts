const BATCH_SIZE = 900;

/** Cuts a list into pieces that each fit in one statement's parameters. */
export function inBatches<Item>(items: readonly Item[], size = BATCH_SIZE): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
