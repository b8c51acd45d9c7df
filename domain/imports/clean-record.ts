import { storableText } from "@/domain/bugs/storable-text";
import type { Finding } from "@/domain/redaction/findings";
import { redact } from "@/domain/redaction/redact";

/** Keys whose values are codes, times or people, which hold no secret and are too many to search for one. */
const PLAIN_KEYS = new Set(
  "kind id key hash status resolution severity priority createdAt updatedAt closedAt at field name email login".split(
    " ",
  ),
);
const MAX_PLAIN_LENGTH = 255;

/** Makes every text in a record storable, and replaces the credentials in it. */
export function cleanRecord<Value extends object>(
  record: Value,
): { record: Value; findings: Finding[] } {
  const findings: Finding[] = [];

  function cleanText(text: string, key: string): string {
    if (key === "base64" || !text) return text;
    if (PLAIN_KEYS.has(key)) return storableText(text.slice(0, MAX_PLAIN_LENGTH));
    const redaction = redact(storableText(text).replaceAll("\r\n", "\n"));
    // The original repeats the other texts, and its secrets would be counted twice.
    if (key !== "original") findings.push(...redaction.findings);
    return redaction.text;
  }

  /** An extra field's name may be all that marks its value as a secret. */
  function cleanExtra([name, text]: [string, string]): [string, string] {
    const label = cleanText(name, "name");
    const line = cleanText(`${label}: ${text}`, "extra");
    return [label, line.startsWith(`${label}: `) ? line.slice(label.length + 2) : line];
  }

  function clean(value: unknown, key: string): unknown {
    if (typeof value === "string") return cleanText(value, key);
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => clean(item, key));
    if (key === "extra") return Object.fromEntries(Object.entries(value).map(cleanExtra));
    const copy: Record<string, unknown> = { ...value };
    for (const name in copy) copy[name] = clean(copy[name], name);
    // Unlike a person's name, a file's is often the URL or the command that it came from.
    if (key === "attachments" && typeof copy.name === "string")
      copy.name = cleanText(copy.name, "fileName");
    return copy;
  }

  return { record: clean(record, "") as Value, findings };
}
