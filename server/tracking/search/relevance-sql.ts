import type { Phrase } from "@/domain/query/query";
import { markSummary } from "@/domain/search/marks";
import type { ReadContext } from "@/server/platform/context";
import { type PageMatch, selectMatches } from "@/server/platform/database/dialect/search-match";
import { isIn, raw, type Sql, sql } from "@/server/platform/database/sql";

export const IN_SUMMARY = 1;
export const IN_TEXT = 0;

/** First the bug of that number, then those `named` by an imported key, then those whose summary has all the words, then the rest. */
export function scoreByWords(
  { db, actor }: ReadContext,
  phrases: Phrase[],
  { number, named }: { number: number | null; named: number[] },
): Sql | null {
  if (phrases.length === 0) return null;
  const titled = selectMatches(db.engine, actor, matchSummary(phrases));
  return sql`CASE WHEN b.id = ${number ?? 0} THEN 3 WHEN ${isIn(raw("b.id"), named)} THEN 2
    WHEN b.id IN (${titled}) ${raw(`THEN ${IN_SUMMARY} ELSE ${IN_TEXT}`)} END`;
}

/** Matches each bug whose summary has all the words. */
export function matchSummary(phrases: Phrase[]): PageMatch {
  const tokens = [...new Set(phrases.flatMap((phrase) => phrase.tokens))].map(markSummary);
  return { tokens, isScattered: true, isPrefix: phrases.at(-1)?.isPrefix };
}

/** Keeps an order that was settled beforehand, best first. */
export function scoreByPlace(ids: number[]): Sql | null {
  if (ids.length === 0) return null;
  const cases = ids.map((id, place) => `WHEN ${id} THEN ${ids.length - place}`);
  return raw(`CASE b.id ${cases.join(" ")} ELSE 0 END`);
}
