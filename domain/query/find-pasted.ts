import { FIELDS } from "./fields";
import { readValue } from "./read-value";
import type { Piece } from "./split-query";

const FEWEST_LOG_WORDS = 3;
const FEWEST_SENTENCE_WORDS = 8;
// A colon that ends a word, a time of day, an assignment or a JSON member.
const LOG_MARK = /:$|\d:\d\d:\d\d|\w=|":/;

export interface Pasted {
  text: string;
  /** The filters that were typed before and after it. */
  filters: Piece[];
}

/**
 * Tells a pasted line from a typed query. Its dashes, quotes and `status:500` are not syntax, and
 * some of its words belong to another cluster, so it cannot be searched for word by word.
 */
export function findPasted(query: string, pieces: Piece[]): Pasted | null {
  const first = pieces.findIndex((piece) => piece.kind !== "filter");
  const last = pieces.findLastIndex((piece) => !isTypedFilter(piece));
  const middle = first < 0 ? [] : pieces.slice(first, last + 1);
  if (!readsAsPasted(middle)) return null;
  return {
    text: query.slice(middle[0]?.start, middle.at(-1)?.end),
    filters: [...pieces.slice(0, first), ...pieces.slice(last + 1)],
  };
}

function readsAsPasted(pieces: Piece[]): boolean {
  const words = pieces.flatMap((piece) =>
    piece.kind === "word" && !piece.isNegated ? piece.text : [],
  );
  if (words.length >= FEWEST_LOG_WORDS && words.some((word) => LOG_MARK.test(word))) return true;
  return words.length >= FEWEST_SENTENCE_WORDS && !pieces.some((piece) => piece.kind === "or");
}

/** A log line may well end in `version:3` or `id:17`, so only other fields count after one. */
function isTypedFilter(piece: Piece): boolean {
  if (piece.kind !== "filter" || ["text", "number"].includes(FIELDS[piece.field].type))
    return false;
  return piece.values.every((value) => readValue(piece.field, value) !== null);
}
