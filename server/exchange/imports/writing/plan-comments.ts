import { mergeFields } from "@/domain/imports/merge-fields";
import { REDACTED } from "@/domain/redaction/secret";
import { fingerprint } from "@/server/platform/fingerprint";
import type { AnalysedText } from "./analyse-text";
import type { LastImport } from "./last-import";
import type { LocalBug } from "./load-local-bugs";
import type { PreparedBug, PreparedComment } from "./prepare-bug";

type LocalComment = LocalBug["row"]["comments"][number];

/** A comment that the source has since reworded, or made private, or both. */
export interface CommentChange {
  before: LocalComment;
  rewording?: { text: string; analysed: AnalysedText };
  private: boolean;
}

export interface CommentPlan {
  added: PreparedComment[];
  changed: CommentChange[];
  /** The numbers of those that were reworded there, but edited here too. */
  keptLocal: number[];
  reworded: LastImport["reworded"];
}

export function planComments(
  prepared: PreparedBug,
  { row, wasPurged }: LocalBug,
  last: LastImport,
  isStale: boolean,
): CommentPlan {
  const plan: CommentPlan = { added: [], changed: [], keptLocal: [], reworded: last.reworded };
  const byKey = new Map(row.comments.map((comment) => [comment.sourceKey, comment]));
  // Two formats of one tracker may key a comment differently, but agree on its text and minute.
  const byText = new Map(
    row.comments.map((comment) => [spell(comment.createdAt.toISOString(), comment.text), comment]),
  );
  // Jira's XML has other markup than its JSON, and the time only to the second.
  const bySecond = new Map(row.comments.map((comment) => [secondOf(comment.sourceKey), comment]));

  function findRewording(
    comment: PreparedComment,
    here: LocalComment,
  ): PreparedComment | undefined {
    const { key, text, createdAt } = comment;
    // A comment that was deleted there can leave its number to another.
    const isAnother = createdAt && minuteOf(createdAt) !== minuteOf(here.createdAt.toISOString());
    // Nothing dates a file of comments alone, so a text that has been replaced tells an older one.
    const isOlder = !prepared.bug.updatedAt && here.edits.some((edit) => edit.text === text);
    if (isStale || isAnother || isOlder || !text.trim()) return undefined;
    const { taken, keptLocal } = mergeFields(["text"], {
      last: { text: last.reworded?.[key] ?? printOf(here.edits[0]?.text ?? here.text) },
      local: { text: printOf(here.text) },
      incoming: { text: printOf(text) },
    });
    // The source still has the secret that was purged here.
    if (taken.length + keptLocal.length === 0 || (wasPurged && here.text.includes(REDACTED)))
      return undefined;
    plan.reworded = { ...plan.reworded, [key]: printOf(text) };
    if (keptLocal.length > 0) plan.keptLocal.push(here.number);
    return taken.length > 0 ? comment : undefined;
  }

  for (const comment of prepared.comments) {
    const keyed = byKey.get(comment.key);
    const twin = keyed ? undefined : bySecond.get(secondOf(comment.key));
    const isRounded = [twin?.sourceKey, comment.key].some((key) => key?.endsWith(".000Z"));
    const alike =
      byText.get(spell(comment.createdAt, comment.text)) ?? (isRounded ? twin : undefined);
    const before = keyed?.text === comment.text ? keyed : (alike ?? keyed);
    if (!before) {
      plan.added.push(comment);
      continue;
    }
    const rewording = alike ? undefined : findRewording(comment, before);
    const isHidden = !before.private && comment.private === true;
    if (rewording || isHidden)
      plan.changed.push({ before, rewording, private: before.private || isHidden });
  }
  return plan;
}

function minuteOf(time: string | undefined): string | undefined {
  return time?.slice(0, 16);
}

function secondOf(key: string | null): string | undefined {
  return key?.replace(/\.\d{3}Z$/, "");
}

function spell(time: string | undefined, text: string): string {
  return `${minuteOf(time)} ${text.trim()}`;
}

/** Formats differ in how they wrap a text, which is no rewording. */
function printOf(text: string): string {
  return fingerprint(text.trim().replace(/\s+/g, " "));
}
