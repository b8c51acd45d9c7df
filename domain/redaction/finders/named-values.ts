import { isPlaceholder, looksGenerated } from "../judge-value";
import { readValue } from "../read-value";
import { endOf, scan, type Secret } from "../secret";
import { classifyName } from "../secret-names";

/** `name: X` followed by `value:`, in YAML, JSON, a Python dict, a Go struct or XML. */
const NAME_THEN_VALUE =
  /[nN]ame[\\"']{0,8}(?:: ?|>|=)u?[\\"']{0,8}([\w.-]{3,80})(?:<\/name>|\\n|[\s\\"',>+]){1,80}(?:u'|<)?[vV]alue[\\"']{0,8}(?::[ \t]{0,8}|>|=)/g;

/** Values in lists of name and value pairs, such as a container's `env`. */
export function findNamedValues(text: string): Secret[] {
  if (!/alue/.test(text)) return [];
  return scan(text, NAME_THEN_VALUE, (match) => {
    const name = classifyName(match[1] ?? "");
    if (!name) return null;
    const value = readValue(
      text,
      endOf(match),
      (beginning) => !isPlaceholder(beginning) && (name.certain || looksGenerated(beginning)),
    );
    return value && { start: value.start, end: value.end, kind: name.kind };
  });
}
