import { findHeadings } from "../sections/find-headings";
import { splitComments, type PastedComment, type Thread } from "./split-comments";

/** Notes that always open a comment of their own. */
const OWN_COMMENT =
  /\n\n(?=Since the problem described in this bug|\*{3} (?:This bug|Bug \d+) has been|Verified )/;

/** Splits a page at its comments, whether or not they have kept their headings. */
export function splitThread(text: string): Thread {
  const thread = splitComments(text);
  if (thread.opening || thread.comments.some(({ inherited }) => !inherited)) return thread;
  return splitFlattened(text) ?? { ...thread, comments: splitAfterInherited(thread.comments) };
}

/** A page that lost its line ends and its authors has the description on one line, then a comment a line. */
function splitFlattened(text: string): Thread | null {
  const lines = text.split("\n");
  const place = lines.slice(0, 60).findIndex(holdsWholeReport);
  const others = lines.slice(place + 1).filter((line) => line.trim() !== "");
  const [next] = findHeadings(others[0] ?? "");
  if (place === -1 || (next?.start === 0 && next.section !== "workaround")) return null;
  const { head, comments } = splitComments(lines.slice(0, place + 1).join("\n"));
  return { head, comments: comments.concat(others.map((line) => ({ text: line.trim() }))) };
}

function holdsWholeReport(line: string): boolean {
  const sections = new Set(findHeadings(line).map(({ section }) => section));
  return sections.size >= 3 && (sections.has("expected") || sections.has("additionalInfo"));
}

/** A clone's own comments follow the last inherited one, with nothing to say where. */
function splitAfterInherited(comments: PastedComment[]): PastedComment[] {
  const last = comments.at(-1);
  if (!last) return comments;
  const [text = "", ...own] = last.text.split(OWN_COMMENT);
  return comments.with(-1, { ...last, text }).concat(own.map((each) => ({ text: each.trim() })));
}
