import type { LogError } from "@/contract/log-error";
import { dropBackground } from "@/domain/recognition/drop-background";
import { type Recognition, recognise } from "@/server/diagnosis/matching/recognise";
import {
  chooseErrors,
  isSetAside,
  type TracedError,
  traceErrors,
} from "@/server/diagnosis/matching/trace-errors";
import type { ReadContext } from "@/server/platform/context";
import type { ReadLog } from "./read-log";

export type ExaminedError = LogError & TracedError & { noise: boolean };

/** A log, and what the tracker makes of it for one reader. */
export interface ExaminedLog extends Recognition {
  log: ReadLog;
  /** Its errors, and then its other lines, by their hashes. */
  errors: Map<string, ExaminedError>;
  known: ExaminedError[];
  unknown: ExaminedError[];
  noise: ExaminedError[];
}

export async function examineLog(context: ReadContext, log: ReadLog): Promise<ExaminedLog> {
  const lines = [...log.errors, ...log.otherLines.map((line) => ({ ...line, noise: false }))];
  const all = await traceErrors(
    context,
    lines.map((error) => ({ ...error, example: error.sample })),
  );
  const errors = all.slice(0, log.errors.length);
  const telling = dropBackground(errors, isSetAside);
  // A text without an error may still be a bug's words, such as a line that was cut short.
  const leads = telling.length > 0 ? telling : all.filter(({ muted }) => !muted);
  const recognition = await recognise(context, chooseErrors(all, leads), log.surroundings);

  const explained = new Set(
    recognition.findings
      .flatMap(({ pairs }) => pairs)
      .filter(({ doubt, agreement }) => doubt === null || agreement === "same")
      .map(({ yours }) => yours.hash),
  );
  // A duplicate may still have an error that was ruled out for its original.
  const isKnown = ({ hash, ties, ruledOutFor }: ExaminedError): boolean =>
    explained.has(hash) || (ties.length > 0 && ruledOutFor.length === 0);
  return {
    ...recognition,
    log,
    errors: new Map(all.map((error) => [error.hash, error])),
    known: all.filter(isKnown),
    unknown: telling.filter((error) => !isKnown(error)),
    noise: errors.filter((error) => isSetAside(error) && !isKnown(error)),
  };
}
