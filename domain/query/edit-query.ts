import type { Field } from "./fields";
import { findPasted } from "./find-pasted";
import { readValue } from "./read-value";
import { dropStrayBrackets, type FilterPiece, type Piece, splitQuery } from "./split-query";

/** `component:Etcd,"Bare Metal"`: how to write a filter, whatever its values hold. */
export function formatFilter(field: Field, values: readonly string[]): string {
  return `${field}:${values.map(quoteValue).join(",")}`;
}

export function quoteValue(value: string): string {
  return /^[^\s,()"]+$/.test(value) ? value : `"${value.replace(/["\\]/g, "\\$&")}"`;
}

/** The values that a filter control for the field should show as chosen. */
export function readFilter(query: string, field: Field): string[] {
  const values = findOwnFilters(query, field).flatMap((piece) => piece.values);
  return [...new Set(values.flatMap((value) => readValue(field, value) ?? []))];
}

/** The query with the field's filter replaced, added or (given no values) removed. */
export function setFilter(query: string, field: Field, values: readonly string[]): string {
  const filter = values.length > 0 ? formatFilter(field, values) : "";
  const own = findOwnFilters(query, field);
  if (own.length === 0) return narrowQuery(query, filter);
  return own.reduceRight(
    (text, { start, end }, index) =>
      joinWords(text.slice(0, start), index === 0 ? filter : "", text.slice(end)),
    query,
  );
}

/** The query with a further filter that every result must meet. */
function narrowQuery(query: string, filter: string): string {
  const pieces = splitQuery(query);
  if (findPasted(query, pieces)) return joinWords(filter, query);
  const needsBrackets = filter !== "" && listOutermost(pieces).some(({ kind }) => kind === "or");
  return joinWords(needsBrackets ? `(${query.trim()})` : query, filter);
}

/** Only a filter that every result meets is a control's own: not one in brackets or beside OR. */
function findOwnFilters(query: string, field: Field): FilterPiece[] {
  const pieces = splitQuery(query);
  const outermost = findPasted(query, pieces)?.filters ?? listOutermost(pieces);
  if (outermost.some(({ kind }) => kind === "or")) return [];
  return outermost.flatMap((piece) =>
    piece.kind === "filter" && piece.field === field && !piece.isNegated ? piece : [],
  );
}

function listOutermost(pieces: Piece[]): Piece[] {
  let depth = 0;
  return dropStrayBrackets(pieces).filter(({ kind }) => {
    if (kind === "open") depth += 1;
    if (kind === "close") depth -= 1;
    return depth === 0;
  });
}

function joinWords(...parts: string[]): string {
  return parts
    .map((part) => part.trim())
    .filter(Boolean)
    .join(" ");
}
