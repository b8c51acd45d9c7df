import type { SignatureRole } from "@/domain/bugs/vocabulary";

/** One of a log's errors, as evidence for one family of bugs. */
export interface Evidence {
  role: SignatureRole;
  /** Its place among the log's errors, from 0 for the likeliest cause. */
  rank: number;
  /** How many families have it. */
  families: number;
}

const ROLE_WEIGHTS: Record<SignatureRole, number> = { cause: 1, symptom: 0.6, noise: 0 };
const MOST_FAMILIES_OF_A_SPECIFIC_ERROR = 3;

export function isCommon({ families }: Pick<Evidence, "families">): boolean {
  return families > MOST_FAMILIES_OF_A_SPECIFIC_ERROR;
}

/** Only such evidence flags a regression: anything less would be a guess. */
export function isConclusive(evidence: Evidence): boolean {
  return evidence.role === "cause" && !isCommon(evidence);
}

/** A symptom of one bug, last in the log, outweighs a leading error that is the cause of three. */
export function weighEvidence({ role, rank, families }: Evidence): number {
  return (ROLE_WEIGHTS[role] * (0.7 + 0.3 / (rank + 1))) / families;
}

/** Sorts the better match first: by its best evidence, so that no heap of common errors wins. */
export function compareMatches(a: readonly Evidence[], b: readonly Evidence[]): number {
  const [first, second] = [a.map(weighEvidence), b.map(weighEvidence)];
  const sum = (weights: number[]): number => weights.reduce((total, one) => total + one, 0);
  return Math.max(...second) - Math.max(...first) || sum(second) - sum(first);
}
