export interface Peeked<Chunk> {
  head: Chunk[];
  /** Every chunk, those of the head included. */
  all: AsyncIterable<Chunk>;
}

/** Looks at a stream's first `length` bytes or characters, or more, without using them up. */
export async function peek<Chunk extends { length: number }>(
  stream: AsyncIterable<Chunk>,
  length: number,
): Promise<Peeked<Chunk>> {
  const rest = stream[Symbol.asyncIterator]();
  const head: Chunk[] = [];
  for (let seen = 0; seen < length;) {
    const next = await rest.next();
    if (next.done) break;
    head.push(next.value);
    seen += next.value.length;
  }
  async function* replay(): AsyncIterable<Chunk> {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await rest.return?.();
    }
  }
  return { head, all: replay() };
}
