import type { Level } from "./level";

/** A line with one envelope taken off. */
export interface Unwrapped {
  rest: string;
  level?: Level;
}

/** A line with all its envelopes taken off. The message keeps its indentation. */
export interface OpenedLine {
  message: string;
  level?: Level;
  /** The names of the formats that were taken off, outermost first. */
  formats: string[];
}

/** Finds the likeliest cause in text held inside a message, such as a command's output. */
export type FindCause = (text: string) => string | undefined;

export interface RecordSource {
  /** The message of the line that may open a record, without indentation. */
  first: string;
  /** The line so many after the first, until the text or the longest record ends. */
  lineAt: (offset: number) => OpenedLine | undefined;
  findCause: FindCause;
}

export interface LogRecord {
  /** Absent when the lines belong to this format but report no fault. */
  message?: string;
  /** How many lines it takes. */
  length: number;
  level: Level;
}

/** A format has an envelope to take off each line, or records that span lines, or both. */
export interface LogFormat {
  name: string;
  /** How its lines begin, distinctly enough to split a paste that has lost its line ends. */
  start?: RegExp;
  unwrap?: (text: string) => Unwrapped | undefined;
  read?: (source: RecordSource) => LogRecord | undefined;
}
