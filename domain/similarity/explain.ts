import { locateWords } from "@/domain/search/tokenise";
import { shorten } from "@/domain/text/shorten";
import type { Profile } from "./profile";
import type { Circumstances, Comparison } from "./score";

const WORDS_NAMED = 5;
const TEMPLATE_LENGTH = 120;
const RECENT_DAYS = 30;
const STRONG_LIKENESS = 0.45;
const FAIR_LIKENESS = 0.25;
const LEAST_LIKENESS = 0.03;

export function isWorthShowing({ likeness, signature }: Comparison): boolean {
  return signature !== null || likeness >= LEAST_LIKENESS;
}

export function rateStrength({ likeness, signature }: Comparison): "strong" | "fair" | "weak" {
  if (signature?.isCause || likeness >= STRONG_LIKENESS) return "strong";
  return signature || likeness >= FAIR_LIKENESS ? "fair" : "weak";
}

/** How the text first writes each term, since a stem is not fit to show. */
export function findSpellings(text: string, profile: Profile): Map<string, string> {
  const words = new Map<string, string>();
  const identifiers = new Map<string, string>();
  for (const { token, parts, start, end } of locateWords(text)) {
    if (profile.has(token) && !words.has(token)) words.set(token, text.slice(start, end));
    for (const part of parts)
      if (!identifiers.has(part)) identifiers.set(part, text.slice(start, end));
  }
  return new Map([...identifiers, ...words]);
}

/** The words that add most to two reports' likeness. */
export function listSharedWords(
  weighted: Profile,
  other: Profile,
  spellings: Map<string, string>,
): string[] {
  const words = [...other]
    .map(([term, weight]) => ({ term, share: weight * (weighted.get(term) ?? 0) }))
    .filter(({ share }) => share > 0)
    .sort((one, another) => another.share - one.share)
    .flatMap(({ term }) => spellings.get(term) ?? [])
    // A lone Latin letter is what an apostrophe left behind.
    .filter((word) => !/^[a-z]$/i.test(word));
  return [...new Set(words)].slice(0, WORDS_NAMED);
}

export function listReasons(
  { signature, sameComponent, sameVersion, daysLater }: Comparison,
  { component, version }: Circumstances,
  sharedWords: string[],
): string[] {
  return [
    signature && `Same error: ${shorten(signature.template, TEMPLATE_LENGTH)}`,
    sharedWords.length > 0 && `Both mention ${sharedWords.map((word) => `“${word}”`).join(", ")}`,
    sameComponent && `Same component, ${component}`,
    sameVersion && `Same version, ${version}`,
    Math.abs(daysLater) <= RECENT_DAYS && describeGap(daysLater),
  ].filter((reason) => typeof reason === "string");
}

function describeGap(daysLater: number): string {
  const days = Math.round(Math.abs(daysLater));
  if (days <= 1) return "Filed within a day";
  return `Filed ${days} days ${daysLater < 0 ? "earlier" : "later"}`;
}
