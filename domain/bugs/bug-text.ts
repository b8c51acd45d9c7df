export type TextKind = "report" | "comment" | "attachment";

/** One redacted text of a bug, as the search index and the signatures receive it. */
export interface BugText {
  bugId: number;
  kind: TextKind;
  /** The comment's or attachment's id; 0 for the report. */
  sourceId: number;
  /** The bug's summary, on the report alone. */
  summary?: string;
  text: string;
  /** The author's id if the text is private: only they and the staff may find it. */
  privateTo: number | null;
}
