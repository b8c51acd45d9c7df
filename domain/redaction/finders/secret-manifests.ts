import { lineBefore, readIndentedBlock, readQuoted } from "../read-value";
import { endOf, matchAt, scan, tailOf, type Secret, type Span } from "../secret";

const KIND = /kind[\\"']{0,8}: ?u?[\\"']{0,8}(Secret|ConfigMap)(?:List)?\b/g;
const DATA = /(?:\bdata|stringData)[\\"']{0,8}:[ \t]{0,8}/g;
const KIND_NEXT =
  /[\s\\"'},\]]{0,80}(?:immutable\W{1,12}\w{4,5}\W{1,80})?(?:u')?kind\W{1,20}(?:u')?(\w{1,40})/y;
const MAX_DISTANCE_FROM_KIND = 16_000;
const MAX_INDENT = 40;

/** A mask or a template's variable, standing alone. */
const NOT_A_VALUE = /^(?:\[REDACTED\]?|<[^>]*>|\$?\{\{?[^{}"]*\}\}?|[*.|>-]*)$/;

const MAP_OPENING = /\{|map\[/y;
const MAP_KEY = /(?:\\n|[\s,]){0,80}u?[\\"']{0,8}[\w.-]{1,253}[\\"']{0,8}: ?/y;
const MAP_BARE_VALUE = /([^\s,\]}]+)/y;
const YAML_ENTRY = /\s{0,200}?\n( {0,80})["']?[\w.-]{1,253}["']?:[ \t]*([^\r\n]*)/y;
const LOOSE_ENTRY =
  /\s{0,80}(?:> )?(?!(?:kind|metadata|type|apiVersion|immutable|data|stringData):)[\w.-]{1,253}:\s{1,8}(\S{4,})(?<!:)(?!\S)/y;

/** Every value under `data` or `stringData` of a Kubernetes Secret. The keys are kept. */
export function findSecretManifests(text: string): Secret[] {
  if (!text.includes("Secret")) return [];
  const kinds = Array.from(text.matchAll(KIND));
  if (!kinds.some((kind) => kind[1] === "Secret")) return [];
  let passed = 0;
  return scan(text, DATA, (data) => {
    while ((kinds[passed]?.index ?? Infinity) < data.index) passed++;
    const values = readEntries(text, data);
    // kubectl prints the kind after the data; people write it before.
    const kindAfter = matchAt(KIND_NEXT, text, values.at(-1)?.end ?? endOf(data))?.[1];
    if ((kindAfter ?? kindBefore(text, kinds[passed - 1], data.index)) !== "Secret") return null;
    return values
      .filter(({ start, end }) => !NOT_A_VALUE.test(text.slice(start, end)))
      .map(({ start, end }) => ({ start, end, kind: "Secret value" }));
  });
}

function kindBefore(
  text: string,
  kind: RegExpExecArray | undefined,
  position: number,
): string | undefined {
  if (!kind || position - kind.index > MAX_DISTANCE_FROM_KIND) return undefined;
  return text.slice(kind.index, position).includes("\n---") ? undefined : kind[1];
}

function readEntries(text: string, data: RegExpExecArray): Span[] {
  const opening = matchAt(MAP_OPENING, text, endOf(data));
  if (opening) return readMap(text, endOf(opening));
  const indent = lineBefore(text, data.index).length;
  const indented = indent <= MAX_INDENT ? readYaml(text, endOf(data), indent) : [];
  return indented.length > 0 ? indented : readLoose(text, endOf(data));
}

/** JSON at any depth of escaping, a Python dict or a Go map. */
function readMap(text: string, position: number): Span[] {
  const values: Span[] = [];
  for (let key; (key = matchAt(MAP_KEY, text, position));) {
    if (matchAt(MAP_OPENING, text, endOf(key))) break;
    const quoted = readQuoted(text, endOf(key));
    const bare = quoted ? null : matchAt(MAP_BARE_VALUE, text, endOf(key));
    const value = quoted ?? (bare && tailOf(bare));
    if (!value) break;
    values.push(value);
    position = quoted?.next ?? value.end;
  }
  return values;
}

function readYaml(text: string, position: number, parentIndent: number): Span[] {
  const values: Span[] = [];
  for (let entry; (entry = matchAt(YAML_ENTRY, text, position));) {
    const [, spaces = "", inline = ""] = entry;
    if (spaces.length <= parentIndent) break;
    const block = readIndentedBlock(text, endOf(entry), spaces.length);
    const start = endOf(entry) - inline.length;
    position = block?.end ?? endOf(entry);
    if (block && /^[|>]?[-+]?\s*$/.test(inline)) values.push(block);
    else values.push(readQuoted(text, start) ?? { start, end: position });
  }
  return values;
}

/** YAML that lost its indentation or its line ends on the way. */
function readLoose(text: string, position: number): Span[] {
  const values: Span[] = [];
  for (let entry; (entry = matchAt(LOOSE_ENTRY, text, position)); position = endOf(entry)) {
    values.push(tailOf(entry));
  }
  return values;
}
