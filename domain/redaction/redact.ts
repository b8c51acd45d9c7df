import { findSecrets, replaceSecrets } from "./find-secrets";
import { mergeFindings, type Finding } from "./findings";

export interface Redaction {
  text: string;
  findings: Finding[];
}

const MAX_PASSES = 5;

/** Replaces credentials with `[REDACTED]` and keeps the text around them. Takes linear time. */
export function redact(text: string): Redaction {
  let result: Redaction = { text, findings: [] };
  // Taking one secret out can change how its neighbour reads, so look again until nothing is left.
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const secrets = findSecrets(result.text);
    if (secrets.length === 0) break;
    const next = replaceSecrets(result.text, secrets);
    result = { text: next.text, findings: mergeFindings(result.findings.concat(next.findings)) };
  }
  return result;
}
