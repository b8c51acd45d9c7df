import { findHeadings } from "../sections/find-headings";
import type { PageHead } from "./page";
import { readLeadingFields } from "./read-fields";

const MAX_TITLE_LENGTH = 200;
const NOT_A_TITLE =
  /[.:,;]$|^(?:[$>+{`<-]|\d+[.)] |[IWEF]\d{4} |\d{4}-\d\d-\d\d|(?:hi|hello|hey|dear)\b|\w+=)/i;

/** Text from no known page: perhaps a title on its first line, perhaps a few `Label: value` lines. */
export function readPlainHead(text: string, isAllHead: boolean): PageHead {
  const leading = readLeadingFields(text);
  if (leading.fields.length > 0)
    return { kind: "text", fields: leading.fields, body: leading.rest };

  const [firstLine = ""] = text.split("\n", 1);
  const title = firstLine.replace(/^(?:#{1,2}|h1\.) /, "").trim();
  const below = text.slice(firstLine.length);
  const firstHeading = findHeadings(text).find(({ label }) => label !== title)?.start;
  const standsAlone =
    isAllHead || /^\n[ \t]*\n\s*\S/.test(below) || firstHeading === firstLine.length + 1;
  const isTitle =
    standsAlone &&
    title.length <= MAX_TITLE_LENGTH &&
    (firstHeading ?? Infinity) > firstLine.length &&
    (isAllHead || !NOT_A_TITLE.test(title));
  if (!isTitle) return { kind: "text", fields: [], body: text };
  const { fields, rest } = readLeadingFields(below);
  return { kind: "text", fields: [["Summary", title], ...fields], body: rest };
}
