import { chooseCause } from "@/domain/recognition/choose-cause";
import { dropBackground } from "@/domain/recognition/drop-background";
import { howMuchTells, TELLS } from "@/domain/signatures/closing-lines";
import type { ErrorRole } from "./vocabulary";

/** An error of a failed deployment, as the tracker has come to know it. */
export interface WeighedError {
  hash: string;
  template: string;
  signatureId: number | null;
  /** Passing runs print it too, or a person muted it. */
  isBackground: boolean;
  /** Many unrelated bugs show it. */
  isCommon: boolean;
  /** It has come after several causes, and has not been one itself. */
  followsOthers: boolean;
}

/** A family of bugs whose cause the failure shows. */
export interface Match {
  bugId: number;
  /** The failure's errors that the bug has, by hash. The first is its cause. */
  hashes: string[];
  /** `chosen`: the error is too common to tell, but a person made it this bug's cause. */
  strength: "conclusive" | "chosen";
}

export interface Explanation<Matched extends Match> {
  /** One for each bug, and one more for the most telling error that none explains. */
  causes: { signatureId: number | null; match: Matched | null }[];
  /** In the order of the errors. */
  errors: { role: ErrorRole; bugId: number | null }[];
}

/** Takes a failure's errors with the likeliest cause first, and its matches with the best first. */
export function explainErrors<Matched extends Match>(
  errors: readonly WeighedError[],
  matches: readonly Matched[],
): Explanation<Matched> {
  const foreground = dropBackground(errors, ({ isBackground }) => isBackground);
  const lead = chooseCause(
    foreground.map((error) => ({ ...error, inReport: true, isPrivate: false })),
  );
  const causeOf = ({ hashes }: Match): WeighedError | undefined =>
    errors.find(({ hash }) => hash === hashes[0]);
  // A bug that was filed for a bare time-out explains the runs that say no more, and no others.
  const standing = matches.filter((match) => {
    const cause = causeOf(match);
    return cause && (!isAftermath(cause) || match.hashes.includes(lead?.hash ?? ""));
  });
  const conclusive = standing.filter(({ strength }) => strength === "conclusive");
  const explaining = conclusive.length > 0 ? conclusive : standing.slice(0, 1);

  const telling = new Set(
    explaining.length > 0 ? explaining.map(({ hashes }) => hashes[0]) : [lead?.hash],
  );
  const judged = errors.map((error) => ({
    role: telling.has(error.hash) ? "telling" : roleOf(error),
    bugId: explaining.find(({ hashes }) => hashes.includes(error.hash))?.bugId ?? null,
  }));
  if (explaining.length === 0)
    return { causes: [{ signatureId: lead?.signatureId ?? null, match: null }], errors: judged };

  const known = explaining.map((match) => ({
    signatureId: causeOf(match)?.signatureId ?? null,
    match,
  }));
  const fresh = errors[judged.findIndex(({ role, bugId }) => role === "telling" && !bugId)];
  const causes = fresh ? [...known, { signatureId: fresh.signatureId, match: null }] : known;
  return { causes, errors: judged };
}

function roleOf(error: WeighedError): ErrorRole {
  if (error.isBackground) return "background";
  return isAftermath(error) ? "aftermath" : "telling";
}

function isAftermath({ template, isCommon, followsOthers }: WeighedError): boolean {
  return isCommon || followsOthers || howMuchTells(template) < TELLS.reason;
}
