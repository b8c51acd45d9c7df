import { tokenise, type Word } from "@/domain/search/tokenise";

/** A report's weightiest terms, with weights whose squares add up to one. */
export type Profile = Map<string, number>;

const MOST_TERMS = 100;
const MOST_WORDS = 5000;
/** More than enough characters for those words. */
export const LONGEST_TEXT = 50_000;
// The weight that a term approaches as it is repeated; said once, it weighs 1.
const SATURATED_WEIGHT = 3;
const LEAST_SUMMARY_WEIGHT = 2;
// The summary's weight against the whole text's, so that a long log cannot drown it.
const SUMMARY_SHARE = 0.7;
const STORED_PRECISION = 1000;

const STOP_WORDS = new Set(
  tokenise(
    `a an and are as at be been but by can could do does for from had has have i if in into is it
     its of on or should so that the their then there these this to was we were when which while
     will with would`,
  ),
);

/** The weights depend on this report alone, so a stored profile never goes stale. */
export function buildProfile(summary: Word[], text: Word[]): Profile {
  const weights: Profile = new Map();
  for (const [term, count] of countTerms(text.slice(0, MOST_WORDS))) {
    weights.set(term, (SATURATED_WEIGHT * count) / (count + SATURATED_WEIGHT - 1));
  }

  const summaryTerms = countTerms(summary);
  const share = (SUMMARY_SHARE * Math.hypot(...weights.values())) / Math.sqrt(summaryTerms.size);
  for (const term of summaryTerms.keys()) {
    weights.set(term, (weights.get(term) ?? 0) + Math.max(LEAST_SUMMARY_WEIGHT, share));
  }
  return normalise([...weights].sort(([, one], [, other]) => other - one).slice(0, MOST_TERMS));
}

export function isStopWord(token: string): boolean {
  return STOP_WORDS.has(token);
}

export function normalise(weights: [string, number][]): Profile {
  const length = Math.hypot(...weights.map(([, weight]) => weight));
  return new Map(weights.map(([term, weight]) => [term, weight / length]));
}

export function formatProfile(profile: Profile): string {
  return [...profile]
    .map(([term, weight]) => `${term} ${Math.round(weight * STORED_PRECISION)}`)
    .join(" ");
}

export function parseProfile(stored: string): Profile {
  const profile: Profile = new Map();
  const cells = stored.split(" ");
  for (let index = 1; index < cells.length; index += 2) {
    profile.set(cells[index - 1] ?? "", Number(cells[index]) / STORED_PRECISION);
  }
  return profile;
}

export function listStoredTerms(stored: string): string[] {
  return stored === "" ? [] : stored.split(" ").filter((_, index) => index % 2 === 0);
}

function countTerms(words: Word[]): Map<string, number> {
  const counts = new Map<string, number>();
  const count = (term: string): void => {
    if (!isStopWord(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
  };
  for (const { token, parts } of words) {
    count(token);
    parts.forEach(count);
  }
  return counts;
}
