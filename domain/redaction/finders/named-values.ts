import { isPlaceholder, looksGenerated } from "../judge-value";
import { lineBefore, readBlockScalar, readQuoted, readValue } from "../read-value";
import { endOf, matchAt, scan, type Secret, type Span } from "../secret";
import { classifyName, type SecretName } from "../secret-names";

/** `name: X` followed by `value:`, in YAML, JSON, a Python dict, a Go struct or XML. */
const NAME_THEN_VALUE =
  /(?:[nN]ame|[kK]ey)[\\"']{0,8}(?:: {0,8}|>|=)u?[\\"']{0,8}([\w.-]{3,80})(?:<\/name>|\\n|[\s\\"',>+]){1,80}(?:u'|<)?[vV]alue[\\"']{0,8}(?::[ \t]{0,8}|>|=)/g;
/** An XML element that is named by an attribute, or that has attributes beside its own name. */
const ELEMENT =
  /<(?:[\w:]{1,40} (?:key|name)="([\w.-]{3,80})"|([\w.-]{3,80})(?= ))(?: [\w:]{1,40}="[^"<>\n]{0,80}"){0,4}>(?=[^<\n]{1,200}<\/)/g;
/** An unordered map may print the value first. */
const VALUE_FIRST = /\{u?[\\"']{1,8}value[\\"']{1,8}: ?/g;
const NAME_NEXT = /, ?u?[\\"']{1,8}name[\\"']{1,8}: ?u?[\\"']{1,8}([\w.-]{3,80})/y;

/** Values in lists of name and value pairs, such as a container's `env`. */
export function findNamedValues(text: string): Secret[] {
  const elements = scan(text, ELEMENT, (match) => {
    const name = classifyName(match[1] ?? match[2] ?? "");
    return name && toSecret(readSecret(text, endOf(match), name), name);
  });
  if (!text.includes("alue")) return elements;
  const afterNames = scan(text, NAME_THEN_VALUE, (match) => {
    const name = classifyName(match[1] ?? "");
    if (!name) return null;
    const indent = lineBefore(text, endOf(match)).search(/\S/);
    return toSecret(
      readBlockScalar(text, endOf(match), indent) ?? readSecret(text, endOf(match), name),
      name,
    );
  });
  const beforeNames = scan(text, VALUE_FIRST, (match) => {
    const value = readQuoted(text, endOf(match));
    const name = value && classifyName(matchAt(NAME_NEXT, text, value.next)?.[1] ?? "");
    return name && toSecret(readSecret(text, endOf(match), name), name);
  });
  return afterNames.concat(beforeNames, elements);
}

function readSecret(text: string, position: number, { certain }: SecretName): Span | null {
  return readValue(
    text,
    position,
    (beginning) => !isPlaceholder(beginning) && (certain || looksGenerated(beginning)),
  );
}

function toSecret(span: Span | null, { kind }: SecretName): Secret | null {
  return span && { start: span.start, end: span.end, kind };
}
