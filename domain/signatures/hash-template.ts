import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** Raise this with any change that alters a template, so that stored signatures are recomputed. */
export const ALGORITHM_VERSION = 1;

/** Spacing and quoting are left out, since wrapping and escaping damage them first. */
export function hashTemplate(template: string): string {
  const identity = template.toLowerCase().replace(/[\s"'`\\]+/g, "");
  return bytesToHex(sha256(utf8ToBytes(identity)).subarray(0, 8));
}
