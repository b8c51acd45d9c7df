import { fieldLabel, REPORT_TEXTS } from "./fields";
import type { FieldChange } from "./find-conflicts";

/** Words, and the values that stand out among them. */
export type Phrase = (string | { value: string })[];

const LONG_FIELDS: readonly string[] = [...REPORT_TEXTS, "steps", "summary"];

/** For a set, how adding to it and removing from it are said; `_` is the member. */
const SET_PHRASES = new Map<string, [added: string, removed: string]>([
  ["keywords", ["added the keyword _", "removed the keyword _"]],
  ["watchers", ["added _ as a watcher", "removed _ as a watcher"]],
  ["needinfo", ["asked _ for information", "cleared the question to _"]],
  ["links", ["linked _", "removed the link to _"]],
  ["changes", ["attached the change _", "detached the change _"]],
  ["mergedChanges", ["merged _", ""]],
  ["abandonedChanges", ["abandoned _", ""]],
  ["reopenedChanges", ["reopened _", ""]],
  ["dependsOn", ["made it depend on _", "removed the dependency on _"]],
  ["blocks", ["made it block _", "stopped it blocking _"]],
  ["duplicateOf", ["marked it a duplicate of _", "unmarked it as a duplicate of _"]],
  ["duplicates", ["marked _ a duplicate of it", "unmarked _ as a duplicate"]],
  ["backports", ["backported it as _", "removed the backport _"]],
  ["backportOf", ["backported it from _", "unlinked it from _"]],
  ["clones", ["cloned it as _", "removed the clone _"]],
  ["clonedFrom", ["cloned it from _", "unlinked it from _"]],
  ["advisories", ["put it on _", "took it off _"]],
  ["attachments", ["attached _", "removed the attachment _"]],
  ["regression", ["flagged a regression: _", "cleared the regression that was _"]],
  ["signatures", ["added the signature _", "removed the signature _"]],
]);

const FLAG_PHRASES = new Map<string, [set: string, unset: string]>([
  ["confidential", ["made it confidential", "made it visible to everyone"]],
  ["failedQa", ["marked it Failed QA", "cleared Failed QA"]],
]);

/** Labels that would not read as nouns in a sentence. */
const NOUNS = new Map([
  ["fixedIn", "fixed-in build"],
  ["shippedIn", "shipped-in version"],
  ["introducedIn", "introduced-in version"],
]);

function fill(template: string, ...values: string[]): Phrase {
  return template.split("_").flatMap((words, index) => {
    const value = values[index];
    return value === undefined ? [words] : [words, { value }];
  });
}

/** A field's label in the middle of a sentence. */
export function nameField(field: string): string {
  return (
    NOUNS.get(field) ??
    fieldLabel(field).replace(/^[A-Z](?![A-Z])/, (capital) => capital.toLowerCase())
  );
}

/** A change as it follows its author's name. Null for a text too long to quote in a line. */
export function phraseChange({ field, from, to }: FieldChange): Phrase | null {
  if (LONG_FIELDS.includes(field)) return null;
  const flag = FLAG_PHRASES.get(field);
  if (flag) return [flag[to === "true" ? 0 : 1]];

  const set = SET_PHRASES.get(field);
  if (set) {
    const added = to ? fill(set[0], to) : [];
    const removed = from ? fill(set[1], from) : [];
    return [...removed, ...(from && to ? [" and "] : []), ...added];
  }
  if (field === "publishedComment" && to) return [`made comment ${to} public`];
  if (field === "purged" && to) return [`purged ${to}`];
  if (!to) return [`cleared the ${nameField(field)}`];
  if (field === "assignee") return fill("assigned it to _", to);
  if (!from || from === "unspecified") return fill(`set the ${nameField(field)} to _`, to);
  return fill(
    field === "status" ? "moved it from _ to _" : `changed the ${nameField(field)} from _ to _`,
    from,
    to,
  );
}
