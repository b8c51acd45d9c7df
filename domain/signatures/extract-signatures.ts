import { type FoundSignature, MAX_SAMPLE_LENGTH, MAX_TEMPLATE_LENGTH } from "./found-signature";
import { hashTemplate } from "./hash-template";

export { ALGORITHM_VERSION } from "./hash-template";

const ERROR =
  /(?:\b[EF]\d{4} [\d:.]+ +\d+ \S+\] |\b(?:ERROR|FATAL) |^(?=panic: |Error: )|Reason: |Warning +\w+ +)(.+)/;

/** The signatures of an already redacted text, the likeliest cause first. */
export function extractSignatures(text: string): FoundSignature[] {
  const found = new Map<string, FoundSignature>();
  text.split("\n").forEach((line, index) => {
    const sample = line.slice(0, MAX_SAMPLE_LENGTH);
    const message = ERROR.exec(sample)?.[1];
    if (!message) return;
    const template = message
      .replace(/https?:\/\/[^/\s]+/g, "<host>")
      .replace(/\d+\.\d+\.\d+\.\d+(:\d+)?/g, "<ip>")
      .slice(0, MAX_TEMPLATE_LENGTH);
    const hash = hashTemplate(template);
    const known = found.get(hash);
    if (known) known.count += 1;
    else
      found.set(hash, {
        hash,
        template,
        count: 1,
        sample,
        line: index + 1,
        noise: false,
        score: 1,
      });
  });
  return [...found.values()];
}
