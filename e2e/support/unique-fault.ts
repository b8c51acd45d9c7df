import { randomInt } from "node:crypto";

/** Signatures span products, so each journey needs its own error, in words that are not masked. */
export function uniqueFault(): string {
  const syllable = () => `${"klmnprstvz"[randomInt(10)]}${"aeiou"[randomInt(5)]}`;
  return `the ${Array.from({ length: 5 }, syllable).join("")} is stuck`;
}
