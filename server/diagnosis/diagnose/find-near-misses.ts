import type { NearMiss } from "@/contract/ranked-bug";
import { compareTemplates } from "@/domain/signatures/compare-templates";
import type { ExaminedLog } from "./examine-log";
import { toBugLine } from "./present-verdicts";

const MOST_ERRORS = 3;
const LEAST_LIKENESS = 0.6;
const MOST_NEAR_MISSES = 5;

/** The bugs, conclusive ones apart, with an error that is worded much like an unknown one. */
export function findNearMisses({ findings, compared, known }: ExaminedLog): NearMiss[] {
  const leading = compared.errors
    .filter((error) => !known.some(({ hash }) => hash === error.hash))
    .slice(0, MOST_ERRORS);
  return findings
    .filter(({ confidence }) => confidence !== "conclusive")
    .flatMap(({ bug: { bugId, errors }, family }) => {
      const bug = family.find(({ id }) => id === bugId) ?? family[0];
      const [best] = errors
        .flatMap(({ template: theirs }) =>
          leading.map(({ template: yours }) => {
            return { yours, theirs, likeness: compareTemplates(yours, theirs) };
          }),
        )
        .sort(byLikeness);
      return bug && best && best.likeness >= LEAST_LIKENESS ? { bug: toBugLine(bug), ...best } : [];
    })
    .sort(byLikeness)
    .slice(0, MOST_NEAR_MISSES);
}

function byLikeness(one: { likeness: number }, other: { likeness: number }): number {
  return other.likeness - one.likeness;
}
