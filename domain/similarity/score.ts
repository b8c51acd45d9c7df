import { DAY_MS } from "@/domain/durations";
import { normalise, type Profile } from "./profile";
import { measureRarity, type TermCounts } from "./rarity";

/** What is compared of two reports, besides their words. */
export interface Circumstances {
  product: string | null;
  component: string | null;
  version: string | null;
  createdAt: Date;
}

export interface SharedSignature {
  template: string;
  /** Whether it is the cause in both reports. */
  isCause: boolean;
  /** How many bugs show it. */
  bugCount: number;
}

export interface Candidate extends Circumstances {
  profile: Profile;
  signatures: SharedSignature[];
}

export interface Comparison {
  score: number;
  /** The cosine of the two reports' terms, from 0 to 1. */
  likeness: number;
  sameComponent: boolean;
  sameVersion: boolean;
  /** Negative if the candidate came first. */
  daysLater: number;
  signature: SharedSignature | null;
}

// A stored profile knows nothing of rarity, so the report being compared counts it for both.
const RARITY_POWER = 1.5;
// Duplicates come in bursts: a report from a year ago counts for about a third of today's.
const AGE_POWER = 0.17;
const SAME_FIELD = 1.25;
const OTHER_PRODUCT = 0.7;
const SAME_CAUSE = 0.3;
const SAME_SYMPTOM = 0.1;
// What trackers write in a field that nobody filled.
const UNFILLED = new Set(["", "unspecified", "unknown", "general", "---"]);

/** The profile to compare others with: rare terms count for more. */
export function weighByRarity(profile: Profile, counts: TermCounts): Profile {
  return normalise(
    [...profile].map(([term, weight]) => [
      term,
      weight * measureRarity(term, counts) ** RARITY_POWER,
    ]),
  );
}

export function compare(weighted: Profile, own: Circumstances, candidate: Candidate): Comparison {
  let likeness = 0;
  for (const [term, weight] of candidate.profile) likeness += weight * (weighted.get(term) ?? 0);

  const isOtherProduct = own.product !== null && !isSame(own.product, candidate.product);
  const sameComponent = !isOtherProduct && isSame(own.component, candidate.component);
  const sameVersion = !isOtherProduct && isSame(own.version, candidate.version);
  const daysLater = (candidate.createdAt.getTime() - own.createdAt.getTime()) / DAY_MS;
  const prior =
    (Math.abs(daysLater) + 1) ** -AGE_POWER *
    (sameComponent ? SAME_FIELD : 1) *
    (sameVersion ? SAME_FIELD : 1) *
    (isOtherProduct ? OTHER_PRODUCT : 1);

  // An error is the same error however long ago it was reported.
  const [signature = null] = candidate.signatures.toSorted((a, b) => weighError(b) - weighError(a));
  const score = likeness * prior + (signature ? weighError(signature) : 0);
  return { score, likeness, sameComponent, sameVersion, daysLater, signature };
}

/** An error that many bugs share says little about any two of them. */
function weighError({ isCause, bugCount }: SharedSignature): number {
  return (isCause ? SAME_CAUSE : SAME_SYMPTOM) / Math.sqrt(bugCount);
}

function isSame(one: string | null, other: string | null): boolean {
  const value = one?.toLowerCase() ?? "";
  return !UNFILLED.has(value) && value === other?.toLowerCase();
}
