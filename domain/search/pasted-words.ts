import { isStopWord } from "@/domain/similarity/profile";
import { measureRarity, type TermCounts } from "@/domain/similarity/rarity";
import { tokenise } from "./tokenise";

export interface WeighedWord {
  token: string;
  weight: number;
  /** How many reports hold it. */
  reports: number;
}

const MOST_WORDS = 60;
const PLACEHOLDER = /<[a-z-]+>/g;
// A word with a digit in it is more often an id than part of the message.
const ID_WEIGHT = 0.3;
// A word that no report holds is the rarest of all, but most likely the other cluster's own name.
const UNKNOWN_WEIGHT = 0.7;
const LEAST_SHARE_OF_LINE = 0.35;
const LEAST_SHARE_OF_BEST = 0.6;

/** The words of a line, or of its signature's template, that another cluster might log too. */
export function listPastedWords(text: string): string[] {
  const tokens = new Set(tokenise(text.replace(PLACEHOLDER, " ")));
  return [...tokens].filter((token) => /\D/.test(token) && !isStopWord(token)).slice(0, MOST_WORDS);
}

/** The weights add up to one. The rarest word comes first. */
export function weighWords(tokens: string[], counts: TermCounts): WeighedWord[] {
  const known = tokens.filter((token) => counts.byTerm.has(token));
  const usual = known.reduce((sum, token) => sum + measureRarity(token, counts), 0) / known.length;
  const rarity = (token: string): number =>
    counts.byTerm.has(token) ? measureRarity(token, counts) : UNKNOWN_WEIGHT * (usual || 1);
  const weigh = (token: string): number => rarity(token) * (/\d/.test(token) ? ID_WEIGHT : 1);
  const total = tokens.reduce((sum, token) => sum + weigh(token), 0);
  return tokens
    .map((token) => ({
      token,
      weight: weigh(token) / total,
      reports: counts.byTerm.get(token) ?? 0,
    }))
    .sort((one, other) => one.reports - other.reports);
}

/** The least score that is worth showing beside the best. All the words together score one. */
export function findLeastScore(best: number): number {
  return Math.max(LEAST_SHARE_OF_LINE, LEAST_SHARE_OF_BEST * Math.min(best, 1));
}
