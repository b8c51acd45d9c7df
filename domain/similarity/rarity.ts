/** How many reports there are, and how many of them hold each term. */
export interface TermCounts {
  total: number;
  byTerm: Map<string, number>;
}

/** Inverse document frequency, which stays above zero even for a term that every report holds. */
export function measureRarity(term: string, { total, byTerm }: TermCounts): number {
  const count = byTerm.get(term) ?? 0;
  return Math.log((Math.max(total, count) + 2) / (count + 1));
}

/** Takes look-ups in order, passing over each whose reports no longer fit in the budget. */
export function takeWithinBudget<Lookup extends { reports: number }>(
  lookups: Lookup[],
  budget: number,
): Lookup[] {
  let left = budget;
  return lookups.filter(({ reports }) => {
    if (reports > left) return false;
    left -= reports;
    return true;
  });
}
