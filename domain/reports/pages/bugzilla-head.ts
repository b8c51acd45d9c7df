import { findHeadings } from "../sections/find-headings";
import { joinParagraphs, type HeadReader } from "./page";
import { readFieldTable, readLeadingFields } from "./read-fields";

const TITLE =
  /^(?:.{0,40}Bugzilla [–-] )?Bug #?(\d{1,9})(?: \([^()\n]{1,80}\))?(?: ?[-–:] (.{1,400}?))?(?:[ \t]*(?:\n|$)|\s(?=(?:Summary|Keywords|Status|Product|Description of problem):))/;
const TITLE_UNDER_MENU = /^Bug \d{1,9}(?: \(.{1,80}\))? [-–] /m;
const PULL_REQUEST_ROW = /^Github\s+([\w.-]+)[ /]([\w.-]+)[ /](pull|issues)[ /](\d+)\b.*/gm;
const GERRIT_ROW = /^OpenStack gerrit\s+(\d+)\b.*/gm;

/** `Bug N` or `Bug N - summary`, then the table of fields. */
export const readBugzillaHead: HeadReader = (text, isAllHead) => {
  const menuLength = isAllHead ? Math.max(0, text.search(TITLE_UNDER_MENU)) : 0;
  const title = TITLE.exec(text.slice(menuLength));
  if (!title && !(isAllHead && /\bProduct:/.test(text))) return null;
  const below = text.slice(menuLength + (title?.[0].length ?? 0));
  const headEnd = isAllHead ? below.length : findTemplateStart(below);
  const { fields, rest } = (isAllHead ? readFieldTable : readLeadingFields)(
    below.slice(0, headEnd),
  );
  if (title?.[2]) fields.unshift(["Summary", title[2]]);
  const unplaced = isAllHead ? expandLinkRows(rest, title?.[2]) : rest;
  return {
    kind: "bugzilla",
    id: title?.[1],
    fields,
    body: joinParagraphs(unplaced, below.slice(headEnd)),
  };
};

/** Where the report begins in a page without line ends, whose fields run straight into it. */
function findTemplateStart(text: string): number {
  const heading = findHeadings(text).find(({ opensLine }) => !opensLine);
  return heading && /^\s*(?:Summary|Keywords|Status|Product):.*$/.test(text.slice(0, heading.start))
    ? heading.start
    : text.length;
}

/** The table of external links names them without their URLs; and the page repeats its title. */
function expandLinkRows(text: string, summary: string | undefined): string {
  return text
    .split("\n")
    .filter((line) => line !== summary)
    .join("\n")
    .replace(PULL_REQUEST_ROW, "https://github.com/$1/$2/$3/$4")
    .replace(GERRIT_ROW, "https://review.opendev.org/$1");
}
