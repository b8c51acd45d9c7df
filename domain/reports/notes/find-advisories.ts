import type { ImportedAdvisory, ImportedComment } from "@/domain/imports/imported-bug";
import { ADVISORY_NAME, normaliseAdvisoryName } from "@/domain/links/advisory-names";
import { findUrls } from "@/domain/links/find-urls";

const NAME = new RegExp(String.raw`\b(?:${ADVISORY_NAME})\b`, "g");
const ANNOUNCEMENT =
  /\b(?:resolution\s+of\s+ERRATA|advisory|errat(?:a|um)\b(?!\/)|addressed|(?:fixed|resolved|shipped|released) (?:in|by|with|via)|stable repository)/i;
const SYNOPSIS = /on\s+the\s+advisory\s+\(([^]{1,300}?)\),\s+and\s+where/;

/** The advisories that a comment announces as carrying the fix. */
export function findAdvisories({ text, createdAt }: ImportedComment): ImportedAdvisory[] {
  const names = text.includes("A-") ? text.match(NAME) : null;
  if (!names || !ANNOUNCEMENT.test(text) || /testing repository|has been submitted/.test(text))
    return [];
  const urls = findUrls(text).map(({ url }) => url);
  return [...new Set(names)].slice(0, 20).map((name) => ({
    name: normaliseAdvisoryName(name),
    url: urls.find((url) => url.includes(name)),
    synopsis: SYNOPSIS.exec(text)?.[1]?.replace(/\s+/g, " "),
    shippedAt: createdAt,
  }));
}
