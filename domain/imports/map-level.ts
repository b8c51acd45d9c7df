import { LEVELS, type Level } from "@/domain/bugs/vocabulary";
import { indexSpellings, simplifyWord } from "./spelling";

const LEVEL_BY_WORD = indexSpellings<Level>(LEVELS, {
  urgent: "blocker, critical, highest, grave, immediate, vhi, p0, p1, s1",
  high: "major, important, crash, hi, p2, s2",
  medium: "normal, moderate, nor, p3, s3",
  low: "minor, trivial, wishlist, enhancement, lowest, informational, lo, vlo, p4, p5, s4",
  unspecified: "undecided, undefined, unknown, unprioritized, none, n/a",
});

/** Maps another tracker's severity or priority; undefined if the word is not known. */
export function mapLevel(word: string): Level | undefined {
  const simple = simplifyWord(word);
  if (!simple) return "unspecified";
  // Some trackers pair a rank with a word: "P2 - Major", "3 Normal".
  const parts = word.split(/[\s-]+/).map(simplifyWord);
  return [simple, ...parts].map((part) => LEVEL_BY_WORD.get(part)).find(Boolean);
}
