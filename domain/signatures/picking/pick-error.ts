import type { LogRecord, OpenedLine } from "../formats/log-format";
import { mentionsTrouble, statesFailure } from "./failure-words";
import { hasErrorLabel, pickBareError } from "./pick-bare-error";

/** What surrounds an error, at the error's own level, without being one. */
const SCAFFOLDING =
  /^(?:During handling of the above|The above exception was|Original exception being dropped|Use the following commands|Attempting to gather|goroutine \d|raise |[^A-Za-z]*$)/;

/** A build tool's banner and its advice on where to look next, which are the same after any failure. */
const BOILERPLATE = new RegExp(
  String.raw`^(?:(?:BUILD FAIL(?:URE|ED)|COMPILATION ERROR)[ :]*$|To see the full stack trace|` +
    String.raw`(?:Re-r|R)un (?:\w+ )?(?:with|using) (?:the )?-|For more (?:information|details)\b|` +
    String.raw`After correcting the problems|mvn <\w+> -rf |A complete log of this run|(?:-> )?\[Help \d\])`,
);

function isFault({ message, level }: OpenedLine): boolean {
  const text = message.trim();
  if (SCAFFOLDING.test(text) || BOILERPLATE.test(text)) return false;
  if (level === "warning") return mentionsTrouble(text);
  // Indented lines at the error level continue an error that came before.
  if (level === "error" || level === "fatal")
    return !/^(?: {4}|\t)/.test(message) || statesFailure(text);
  return statesFailure(text);
}

/** The fault in a line that no format claims as part of a record. The level is only a hint. */
export function pickError(line: OpenedLine): LogRecord | undefined {
  const isLogged = line.formats.length > 0;
  if (isLogged && !isFault(line)) return undefined;
  const message = isLogged ? line.message.trim() : pickBareError(line.message.trim());
  if (!message) return undefined;
  return {
    message,
    length: 1,
    level: line.level ?? (hasErrorLabel(message) ? "error" : "warning"),
  };
}
