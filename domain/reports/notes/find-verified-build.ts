import { findBuild } from "./find-build";

const VERIFIED =
  /(?:^|[.!,] +|\b(?:i|we|is|was|been|have|bug|to|as) )(?:verified|verification passed|verify (?:this|the) bug (?:on|with|in)\b|^verify (?:it )?(?:on|with)\b|(?:re)?tested (?=.{0,120}\b(?:passed|is fixed|works (?:now|fine|well))))/im;
const DOUBT =
  /\b(?:still|not (?:yet |been |be )?(?:fixed|verified|work)|(?:can|could|will|to|should) be verified|reproduc(?:ed|es|ible)|fail(?:s|ed)? ?qa|assign(?:ing)? (?:it )?back|(?:bug|issue|problem) (?:exists|persists|is present)|verified that .{0,60}\bfails)\b/i;
const RELIEF = /\b(?:not|no longer|cannot|can't|couldn't|unable to) (?:be )?reproduc\w+/gi;
const RELEASED = /\b(?:was|is|been) fixed in (?:the )?(?:[\w/-]{1,60} )?(v?\d\S{2,60}) release/i;

/** The build on which a comment says that the fix was verified. */
export function findVerifiedBuild(comment: string): string | undefined {
  const claim = /verif|ested/i.test(comment) ? VERIFIED.exec(comment) : null;
  if (!claim) return undefined;
  const before = comment.slice(Math.max(0, claim.index - 200), claim.index);
  const after = comment.slice(claim.index, claim.index + 300);
  const statement = before.slice(-20) + (after.split("\n\n", 1)[0] ?? "");
  if (DOUBT.test(statement.replace(RELIEF, "")) || /^[^.\n]*\?/.test(after)) return undefined;
  return findBuild(after) ?? findBuild(before);
}

/** The release that Launchpad's release bot announces. */
export function findReleasedBuild(comment: string): string | undefined {
  return comment.includes("fixed in") ? RELEASED.exec(comment)?.[1] : undefined;
}
