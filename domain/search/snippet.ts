import type { Phrase } from "@/domain/query/query";
import { locateWords, type PlacedWord } from "./tokenise";

/** A stretch of text. Matches are marked, not wrapped in markup, so the text stays text. */
export interface Segment {
  text: string;
  isMatch: boolean;
}

interface Match {
  start: number;
  end: number;
  phrase: Phrase;
}

const SNIPPET_LENGTH = 180;
const LEAD_IN = 40;
const MOST_MATCHES = 50;
// A page of results may quote fifty texts of a megabyte each.
const LONGEST_SCAN = 100_000;

/** The whole text, with the phrases marked. */
export function highlight(text: string, phrases: Phrase[]): Segment[] {
  return cutSegments(text, findMatches(text, phrases), 0, text.length);
}

export function holdsPhrase(text: string, phrase: Phrase): boolean {
  return findMatches(text, [phrase]).length > 0;
}

/** The line's worth of the text that shows most of the phrases, or null if it holds none. */
export function cutSnippet(text: string, phrases: Phrase[]): Segment[] | null {
  const matches = findMatches(text, phrases);
  const counts = matches.map((first) => countPhrasesFrom(first, matches));
  const best = matches[counts.indexOf(Math.max(...counts))];
  if (!best) return null;

  const start = findWordStart(text, best.start - LEAD_IN, best.start);
  const end = findWordStart(text, start + SNIPPET_LENGTH, start + SNIPPET_LENGTH);
  const ellipsis = (isCut: boolean): Segment[] => (isCut ? [{ text: "…", isMatch: false }] : []);
  const shown = cutSegments(text, matches, start, end).map((segment) => ({
    ...segment,
    text: segment.text.replace(/\s+/g, " ").toWellFormed(),
  }));
  return [...ellipsis(start > 0), ...shown, ...ellipsis(end < text.length)];
}

function findMatches(text: string, phrases: Phrase[]): Match[] {
  const matches: Match[] = [];
  const words: PlacedWord[] = [];
  for (const word of locateWords(text.slice(0, LONGEST_SCAN))) {
    words.push(word);
    for (const phrase of phrases) {
      const first = endsWithPhrase(words, phrase) && words.at(-phrase.tokens.length);
      if (first) matches.push({ start: first.start, end: word.end, phrase });
    }
    if (matches.length >= MOST_MATCHES) break;
  }
  return matches.sort((one, other) => one.start - other.start);
}

function endsWithPhrase(words: PlacedWord[], { tokens, isPrefix }: Phrase): boolean {
  return tokens.every((token, index) => {
    const word = words[words.length - tokens.length + index];
    if (!word) return false;
    const mayBegin = isPrefix && index === tokens.length - 1;
    const fits = (found: string): boolean => (mayBegin ? found.startsWith(token) : found === token);
    return fits(word.token) || (tokens.length === 1 && word.parts.some(fits));
  });
}

function countPhrasesFrom(first: Match, matches: Match[]): number {
  const limit = first.start + SNIPPET_LENGTH - LEAD_IN;
  const shown = matches.filter(({ start }) => start >= first.start && start < limit);
  return new Set(shown.map(({ phrase }) => phrase)).size;
}

/** The first place soon after `index` where a word starts, else `fallback`. */
function findWordStart(text: string, index: number, fallback: number): number {
  if (index <= 0) return 0;
  if (index >= text.length) return text.length;
  const space = text.slice(index, index + LEAD_IN).search(/\s/);
  return space < 0 ? fallback : index + space + 1;
}

function cutSegments(text: string, matches: Match[], start: number, end: number): Segment[] {
  const segments: Segment[] = [];
  let reached = start;
  const extendTo = (index: number, isMatch: boolean): void => {
    const stop = Math.min(index, end);
    if (stop > reached) segments.push({ text: text.slice(reached, stop), isMatch });
    reached = Math.max(reached, stop);
  };
  for (const match of matches) {
    extendTo(match.start, false);
    extendTo(match.end, true);
  }
  extendTo(end, false);
  return segments;
}
