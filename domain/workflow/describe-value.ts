import { RELATION_FIELDS } from "@/domain/bugs/fields";
import { LEVEL_LABELS, LEVELS, RESOLUTIONS, STATUSES } from "@/domain/bugs/vocabulary";
import { RESOLUTION_RULES } from "./resolutions";
import { WORKFLOW } from "./workflow";

const LEVEL_WORDS = new Map<string, string>(LEVELS.map((level) => [level, LEVEL_LABELS[level]]));
const YES_OR_NO = new Map([
  ["true", "Yes"],
  ["false", "No"],
]);

const WORDS: Record<string, Map<string, string>> = {
  status: new Map(STATUSES.map((status) => [status, WORKFLOW[status].label])),
  resolution: new Map(RESOLUTIONS.map((code) => [code, RESOLUTION_RULES[code].label])),
  severity: LEVEL_WORDS,
  priority: LEVEL_WORDS,
  confidential: YES_OR_NO,
  failedQa: YES_OR_NO,
};

/** A value from the history, in the words that the page uses for it. */
export function describeValue(field: string, value: string): string {
  const isBug = RELATION_FIELDS.some((relation) => relation === field) && /^\d+$/.test(value);
  if (isBug) return `bug ${value}`;
  return (Object.hasOwn(WORDS, field) ? WORDS[field]?.get(value) : undefined) ?? value;
}
