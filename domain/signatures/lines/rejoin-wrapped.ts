import { EXCEPTION_TYPE } from "../formats/exception-type";
import { LEVEL_WORD } from "../formats/level";
import { endsWithKnownCause, statesFailure } from "../picking/failure-words";
import { isPersonal, readsAsProse } from "../picking/prose";
import { LINE_START } from "./line-starts";

const NARROWEST = 58;
const MAIL_WIDTH = 80;
const WIDEST = 160;
const TERMINAL_WIDTHS = new Set([80, 100, 120, 132, 160]);

const LOGGED = new RegExp(
  String.raw`^\s*(?:${LINE_START}|(?:${LEVEL_WORD})\b|\{"|\[?\d{4}[-/]\d\d)`,
);
const OWN_LINE = new RegExp(
  String.raw`^\s*(?:${EXCEPTION_TYPE}(?::|$)|(?:[Ee]rror|panic|fatal error): |[$#+*•│╵-] |[-=~_*]{3}|` +
    String.raw`\d+[.)] |\[\S+@\S+ |<\/?[a-z]+[ >]|[\w.-]+@[\w.-]+:|exit status \d|['"](?:\]|, )|\.\.\.|\}|make[:[]|` +
    String.raw`(?:Details|Command|Exit code|Stdout|Stderr): |https?:\S+$|\S+\(.*\)$)`,
);
const TABLE_ROW = /^\S+ {3,}\S+ {2,}\S/;
const DANGLING =
  /(?:[,;=([]|\s(?:the|an?|to|for|of|in|on|at|from|with|by|and|or|but|is|are|was|be|been|has|not|no|when|while|after|before|time|got|cannot|tcp))$/;
const CONNECTIVE =
  /^(?:and|or|but|for|in|on|at|to|from|with|by|after|because|while|when|within)\b|^[:;,(]/;

/** One line as it was written, and the pieces that wrapping made of it so far. */
export type WrappedLine = [string, ...string[]];

function hasOpenQuote(pieces: WrappedLine): boolean {
  return pieces.join("").replace(/\\./g, "").split('"').length % 2 === 0;
}

function isCutByTerminal(pieces: string[]): boolean {
  const width = pieces[0]?.length ?? 0;
  const isUsual = TERMINAL_WIDTHS.has(width) || pieces.length > 2;
  return isUsual && pieces.every((piece) => piece.length === width);
}

function readsOn(pieces: WrappedLine, last: string, next: string): boolean {
  const [head] = pieces;
  const isLogged = LOGGED.test(head);
  if (DANGLING.test(last) || (isLogged && hasOpenQuote(pieces))) return true;
  // After "it fails with:" comes the error itself, not the rest of the sentence.
  if (last.endsWith(":")) return isLogged || /: |"/.test(pieces.join(" "));
  if (isLogged && isPersonal(next)) return false;
  if (endsWithKnownCause(last)) return CONNECTIVE.test(next);
  if (isLogged && pieces.length === 1 && isCutByTerminal(pieces)) return true;
  if (/[.!?}]$/.test(last)) return false;
  // A piece without a space is one long word, which may stick out past the margin.
  const longest = Math.max(
    ...[...pieces, next].map((piece) => (piece.includes(" ") ? piece.length : 0)),
  );
  if (last.length + firstWordLength(next) < longest) return false;
  if (!/^[A-Z]/.test(next)) return true;
  const isAtMargin = pieces.length > 1 || (last.length <= MAIL_WIDTH && !statesFailure(next));
  return isLogged && isAtMargin && !readsAsProse(next) && !next.endsWith(":");
}

function firstWordLength(text: string): number {
  const end = text.indexOf(" ");
  return end < 0 ? text.length : end;
}

/** Whether a mail client, a tracker or a terminal broke the line here. */
export function continuesLine(pieces: WrappedLine, next: string): boolean {
  const last = pieces.at(-1) ?? "";
  if (last.length > WIDEST || next === "" || pieces.length > 40) return false;
  if (last.length + firstWordLength(next) < NARROWEST) return false;
  if (LOGGED.test(next)) return /^\d{4}-\S+(?: is |$)/.test(next) && DANGLING.test(last);
  if (/\S\\$/.test(last) || (pieces.length > 1 && isCutByTerminal(pieces))) return true;
  if (TABLE_ROW.test(next)) return false;
  const isIndented = /^\s/.test(next) || /^\s/.test(pieces[0]);
  if (isIndented && !(LOGGED.test(pieces[0]) && !/^\s{2}|^\t/.test(next))) return false;
  if (LOGGED.test(pieces[0]) && DANGLING.test(last) && /^\w/.test(next)) return true;
  return !OWN_LINE.test(next) && readsOn(pieces, last, next);
}

export function rejoinWrapped(pieces: WrappedLine): string {
  if (pieces.length === 1) return pieces[0];
  const broken = pieces.slice(0, -1);
  if (isCutByTerminal(broken) && !broken[0]?.endsWith("\\")) return pieces.join("");
  const ends = broken.map((piece) => {
    if (piece.endsWith("\\")) return piece.slice(0, -1);
    return /\w-$/.test(piece) ? piece : `${piece} `;
  });
  return ends.join("") + pieces.at(-1);
}
