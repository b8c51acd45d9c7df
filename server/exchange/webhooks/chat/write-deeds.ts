import type { FieldChange } from "@/domain/bugs/find-conflicts";
import { nameField, phraseChange } from "@/domain/bugs/phrase-change";
import { CHANGE_FIELDS } from "@/domain/changes/change";
import { recogniseLink } from "@/domain/links/recognise-link";
import { isNews } from "@/domain/notifications/news";
import { describeValue } from "@/domain/workflow/describe-value";
import type { EventView } from "@/server/tracking/history/read-event";
import { type Line, quote, type Span } from "./message";

export const NAME_LENGTH = 80;
const QUOTE_LENGTH = 400;

export type News = EventView & { filed: boolean };

/** Each follows its author's name, in the words of the bug's timeline. What matters most is first. */
export function describeDeeds({ filed, changes, comments, verification }: News): Line[] {
  return [
    ...(filed ? [["filed it"]] : []),
    ...(verification ? [describeVerification(verification)] : []),
    ...comments.map(({ text }) => ["wrote: ", quote(text, QUOTE_LENGTH)]),
    ...changes
      .filter((change) => isNews(change) && change.field !== "failedQa")
      .map(describeChange),
  ];
}

function describeVerification({ result, build, notes }: NonNullable<News["verification"]>): Line {
  return [
    result === "pass" ? "verified the fix" : "failed the fix",
    ...(build ? [" on ", quote(build, NAME_LENGTH)] : []),
    ...(notes ? [": ", quote(notes, QUOTE_LENGTH)] : []),
  ];
}

function describeChange(change: FieldChange): Line {
  const phrase = phraseChange(change) ?? [`edited the ${nameField(change.field)}`];
  return phrase
    .filter((part) => part !== "")
    .map((part) => (typeof part === "string" ? part : showValue(change.field, part.value)));
}

function showValue(field: string, value: string): Span {
  const words = describeValue(field, value);
  if (words !== value) return words;
  return quote(CHANGE_FIELDS.includes(field) ? recogniseLink(value).label : value, NAME_LENGTH);
}
