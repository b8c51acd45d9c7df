import type { SignatureRole } from "@/domain/bugs/vocabulary";

/** An error that a bug has as its cause or a symptom. */
export interface BugError {
  bugId: number;
  signatureId: number;
  template: string;
  role: SignatureRole;
  /** A person chose the role. */
  curated: boolean;
  /** Given for the bug's causes, and for the errors that the log has too. */
  example: string | null;
}

/** What one reader may see of a bug, as far as it is compared with a log. */
export interface ComparedBug {
  bugId: number;
  summary: string;
  /** The tokens of its report and of its first comments and files, each text apart. */
  texts: string[][];
  /** Its causes first. */
  errors: BugError[];
}
