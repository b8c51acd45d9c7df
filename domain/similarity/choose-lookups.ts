import { markProfile, markSummary } from "@/domain/search/marks";
import type { Profile } from "./profile";
import { takeWithinBudget, type TermCounts } from "./rarity";

/** A token to look up in the index, and what holding it counts for. */
export interface Lookup {
  token: string;
  weight: number;
  reports: number;
}

// Bounds the work, so that a suggestion takes as long among 100,000 bugs as among 10,000.
const REPORT_BUDGET = 8000;
const MOST_TERMS = 24;
// About how many of the reports that hold a term have it in their summary.
const SUMMARY_SHARE = 0.2;
const SUMMARY_WEIGHT = 1.5;

/** The look-ups that find the reports likeliest to resemble a profile that is weighted by rarity. */
export function chooseLookups(weighted: Profile, counts: TermCounts): Lookup[] {
  const lookups = [...weighted]
    .map(([term, weight]) => ({ term, weight, reports: counts.byTerm.get(term) ?? 0 }))
    .filter(({ reports }) => reports > 0)
    .sort((one, other) => other.weight - one.weight)
    .slice(0, MOST_TERMS)
    .flatMap(({ term, weight, reports }) => [
      {
        token: markSummary(term),
        weight: weight * SUMMARY_WEIGHT,
        reports: reports * SUMMARY_SHARE,
      },
      { token: markProfile(term), weight, reports },
    ]);
  const worth = ({ weight, reports }: Lookup): number => weight / Math.sqrt(reports);
  return takeWithinBudget(
    lookups.sort((one, other) => worth(other) - worth(one)),
    REPORT_BUDGET,
  );
}
