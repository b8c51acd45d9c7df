import { unescapeText } from "../formats/fields";
import { LINE_START } from "./line-starts";
import { openLine } from "./open-line";

const NEXT_START = new RegExp(String.raw`[\s>](?=${LINE_START})`, "g");
const ESCAPED_START = new RegExp(String.raw`\\n\s*(?:${LINE_START})`);
const SHORTEST_PAIR = 50;
const LONGEST_ENVELOPE = 400;
/** Past this, an open quote is more likely damage than a value. */
const LONGEST_VALUE = 8000;

function endsInsideValue(piece: string): boolean {
  if (piece.length > LONGEST_VALUE || !/="|":/.test(piece)) return false;
  return (piece.replace(/\\./g, "").split('"').length - 1) % 2 === 1;
}

function isOnlyEnvelope(piece: string): boolean {
  return piece.length <= LONGEST_ENVELOPE && /^\s*(?:\d+ *)?$/.test(openLine(piece).message);
}

/** A log copied out of a JSON string, but not a value inside a line, which its format will open. */
function isEscapedLog(text: string): boolean {
  const at = text.includes("\\n") ? text.search(ESCAPED_START) : -1;
  return at >= 0 && !/(?<!\\)(?:="|["']: ?u?["'])/.test(text.slice(0, at));
}

/** Splits a paste that has lost its line ends, where a new line visibly begins. */
export function splitRunTogether(text: string): string[] {
  if (text.length < SHORTEST_PAIR) return [text];
  if (isEscapedLog(text)) return unescapeText(text.replace(/^"(.*)",?$/, "$1")).split("\n");
  const pieces: string[] = [];
  let from = 0;
  NEXT_START.lastIndex = 0;
  while (NEXT_START.test(text)) {
    const piece = text.slice(from, NEXT_START.lastIndex);
    if (isOnlyEnvelope(piece) || endsInsideValue(piece)) continue;
    pieces.push(piece.trimEnd().replace(/ \.\.\.$/, ""));
    from = NEXT_START.lastIndex;
  }
  pieces.push(text.slice(from));
  return pieces;
}
