import { log } from "../../log";
import type { Database } from "../database";

const EVERY_MS = 10_000;

/**
 * PostgreSQL keeps new words in a list that every search reads, until they are merged into its
 * index. Merging many at once is several times cheaper, and here no request waits for it. Gives
 * the function that merges once more, and stops.
 */
export function keepIndexMerged(db: Database): () => Promise<void> {
  if (db.engine === "sqlite") return () => Promise.resolve();
  let merging: Promise<void> | undefined;
  function merge(): Promise<void> {
    merging ??= db.$executeRaw`SELECT gin_clean_pending_list('"SearchIndex"')`
      // Searches stay right without it, and an outage is reported elsewhere.
      .then(undefined, (err: unknown) => log.debug({ err }, "could not merge the search index"))
      .then(() => (merging = undefined));
    return merging;
  }
  const timer = setInterval(() => void merge(), EVERY_MS).unref();
  return async () => {
    clearInterval(timer);
    await merging;
    await merge();
  };
}
