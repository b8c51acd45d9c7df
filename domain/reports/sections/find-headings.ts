import { maskFences } from "@/domain/text/fences";
import { SECTION_NAMES, type Section, type SectionName } from "./section-names";

export interface Heading {
  section: Section;
  start: number;
  /** Where the section's text begins. */
  end: number;
  /** The heading's words, where they are worth keeping. */
  label?: string;
  opensLine: boolean;
  marked: boolean;
}

const alternatives = (names: SectionName[]): string =>
  names.map(({ pattern }) => `(${pattern})`).join("|");
const ANY_NAME = new RegExp(
  String.raw`(?<![a-z\d-])(?:${alternatives(SECTION_NAMES)})(?![a-z\d-])`,
  "gi",
);
const MARKUP_BEFORE = /(?:(?<!\S)(?:#{1,6} |h[1-6]\. ?|={1,6} ?))?(?:[*_]{1,3}|\[ ?)?$/;
const AFTER =
  /(?: ?\([^()\n]{0,80}\))?(?<first> ?[:?]{1,2})?(?<markup>[*_]{1,3}| ?\]| ?={1,2}(?!=))?(?: ?\([^()\n]{0,80}\)(?=:))?(?<second> ?:)?(?<underline>[ \t]{0,20}\n?[ \t]{0,8}(?:={3,200}|-{3,200}|~{3,200})(?=\s|$))?(?<lineEnd>[ \t]{0,200}(?=\n|$))?/y;
const OTHER_HEADING =
  /^(?:(?:#{2,4} |h[1-4]\. )(.{2,100})|\*{1,2}([A-Z][^*\n]{2,60}):\*{1,2} *|([A-Z].{2,60})\n={4,})$/gm;
const FIELD_LINE = /(?:^|\n)[ \t]*([A-Za-z][\w -]{0,30}):(?:[ \t].*)?\s*$/;

/** The report's section headings, in order, in whatever markup they wear. */
export function findHeadings(report: string): Heading[] {
  const text = maskFences(report);
  const candidates: Heading[] = [];
  for (const match of text.matchAll(ANY_NAME)) {
    const name = SECTION_NAMES[match.findIndex((group, index) => index > 0 && group) - 1];
    const previous = candidates.at(-1);
    const heading = name && readHeading(text, match, name, previous);
    if (heading && heading.start >= (previous?.end ?? 0)) candidates.push(heading);
  }
  const headings = dropAsides(candidates);
  if (!headings.some(({ marked }) => marked)) return headings;
  return headings.concat(findOtherHeadings(text, headings)).sort((a, b) => a.start - b.start);
}

function readHeading(
  text: string,
  match: RegExpExecArray,
  { section, strength, keep }: SectionName,
  previous: Heading | undefined,
): Heading | null {
  AFTER.lastIndex = match.index + match[0].length;
  const { first, markup, second, underline, lineEnd } = AFTER.exec(text)?.groups ?? {};
  const punctuated = Boolean(first ?? second);
  const nearby = text.slice(Math.max(0, match.index - 40), match.index);
  const before = nearby.slice(nearby.lastIndexOf("\n") + 1);
  const opening = MARKUP_BEFORE.exec(before)?.[0] ?? "";
  const indent = before.slice(0, before.length - opening.length);
  const start = match.index - opening.length;
  const opensLine = indent.trim() === "" && before.length < 40;
  const capitalised = /^[A-Z]/.test(match[0]);

  // A single # is as often a root prompt or a comment, and a single * a bullet.
  const titled = /^(?:##|h\d|# (?=.))/.test(opening + (capitalised ? "." : ""));
  const marked = titled || Boolean(underline) || Boolean(opening && markup);
  const closed = punctuated || lineEnd !== undefined || Boolean(underline ?? markup);
  if (!(closed || (titled && !opensLine) || (titled && !text.includes("\n")))) return null;
  if (indent.startsWith(">") || (opening.includes("[") && (lineEnd === undefined || !opensLine)))
    return null;
  if (!marked) {
    const isPhrase = strength === "phrase";
    if (strength === "marked" || (opening.startsWith("#") && !isPhrase)) return null;
    if (!opensLine && !(isPhrase && punctuated && capitalised && /\s$/.test(indent))) return null;
    if (!isPhrase && (indent.length > 1 || !(punctuated || capitalised))) return null;
    if (strength === "field" && (!capitalised || followsField(text, start, previous))) return null;
  }
  return {
    section,
    start,
    end: AFTER.lastIndex,
    label: keep ? match[0] : undefined,
    opensLine,
    marked,
  };
}

/** Whether the line before is a `Key: value` of some command's output. */
function followsField(text: string, position: number, previous: Heading | undefined): boolean {
  const before = text.slice(Math.max(0, position - 300), position).trimEnd();
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const isHeading =
    previous !== undefined && !text.slice(previous.end, position).trimEnd().includes("\n");
  return !isHeading && (FIELD_LINE.test(line) || /^[$#] /.test(line));
}

/** "Expected result:" in the middle of a step is no heading where the section has a proper one. */
function dropAsides(headings: Heading[]): Heading[] {
  const seen = new Set(
    headings.filter((one) => one.opensLine && !one.label).map((one) => one.section),
  );
  return headings.filter(({ section, opensLine, marked, label }) => {
    if (opensLine || marked || label) return true;
    const isFirst = !seen.has(section);
    seen.add(section);
    return isFirst;
  });
}

/** In a report with marked headings, an unknown one ends the section before it. */
function findOtherHeadings(text: string, known: Heading[]): Heading[] {
  const starts = new Set(known.map(({ start }) => start));
  return Array.from(text.matchAll(OTHER_HEADING))
    .filter((match) => !starts.has(match.index))
    .map((match) => ({
      section: "description",
      start: match.index,
      end: match.index + match[0].length,
      label: match[1] ?? match[2] ?? match[3],
      opensLine: true,
      marked: true,
    }));
}
