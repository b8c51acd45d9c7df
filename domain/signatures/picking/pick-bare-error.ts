import { EXCEPTION_TYPE } from "../formats/exception-type";
import { HEADING } from "../lines/line-starts";
import { namesKnownCause, statesFailure } from "./failure-words";
import { isToolSentence, readsAsProse } from "./prose";

/** How people label a remark. The colon after it is no sign of a program. */
const REMARK =
  "Note|NOTE|Update|UPDATE|Edit|EDIT|Impact|Root [Cc]ause|Cause|Consequence|Fix|Result|Problem|" +
  "Issue|Question|Context|Background|Symptoms?|Analysis|Conclusion|Observation|Details|PS";
const LEAD_IN = new RegExp(
  String.raw`^(?:${HEADING}|[*•-] |\d+[.)] ?(?=[A-Z])|(?:${REMARK}): )\s*`,
);
const ERROR_LABEL = /^(?:[\w.-]+: )?(?:error|fatal|panic)(?: from server)?(?: ?\([^)]*\))?: \S/i;
const FAILURE_OPENING =
  /^(?:failed to|dependency failed for|unable to|cannot|can't|could not|couldn't|error (?:\w+ing|while|when)|timed out|timeout (?:waiting|while)|back-off) /i;
const MACHINE_MARK =
  /\S ?: \S|"[^"\s]+"|'[^'\s]+'|\w=\S|\d+\.\d+\.\d+\.\d+|[\da-f]{8}-[\da-f]{4}|\s\/\w+\/\w/;
const CODE_OR_COMMAND =
  /^(?:[$#+@|]|\/\/|-\S|\[\S+@\S+ |(?:if|return|raise|throw|except|catch|def|func|echo|grep|assert\w*)\b|[\w.]+\(|\w+ :?= |"?[\w.-]+"?: ["[{]|(?:Summary|Subject|Title): )|[{;]$/;
const LOG_SEARCH = /^message:"|" AND \w+:/;
const QUOTATION = /"([^"]{12,})"|`([^`]{12,})`|(?:^|\s)'([^']{12,})'|\{\{(.{12,400}?)\}\}/g;
const INTRODUCTION = new RegExp(
  String.raw`\b(?:errors?|messages?|with|says?|shows?|following|see|get|got|logs?|output|this|is|below|reports?|prints?): +` +
    String.raw`|\s(?=${EXCEPTION_TYPE}: |[Ee]rror: |panic: )`,
);
/** A test runner's totals, and a code with nothing to say whose it is. */
const TALLY = /^(?:Tests run: |FAILED \(|Exit code: +\d+$)/i;
const MAX_PLAIN_WORDS = 12;

function countWords(text: string): number {
  return text.split(/\s+/).length;
}

function looksMachineMade(text: string): boolean {
  if (ERROR_LABEL.test(text) || isToolSentence(text)) return true;
  if (text.endsWith(":") || CODE_OR_COMMAND.test(text) || !statesFailure(text)) return false;
  if (readsAsProse(text) || TALLY.test(text)) return false;
  // A program comes to its first colon soon; a paragraph does not.
  const [lead = ""] = text.split(": ", 1);
  if (!FAILURE_OPENING.test(text) && countWords(lead) > 2 * MAX_PLAIN_WORDS) return false;
  if (MACHINE_MARK.test(text.replace(/https?:\S+/g, ""))) return true;
  if (namesKnownCause(text)) return countWords(text) <= MAX_PLAIN_WORDS;
  if (/^Cluster operators? /.test(text)) return true;
  return (
    FAILURE_OPENING.test(text) &&
    countWords(text) <= MAX_PLAIN_WORDS &&
    !/[,?]|\. | (?:should|would|needs?) /.test(text)
  );
}

function findQuotedError(text: string): string | undefined {
  for (const match of text.matchAll(QUOTATION)) {
    const quoted = match.slice(1).join("");
    if (countWords(quoted) >= 3 && /^\S/.test(quoted) && looksMachineMade(quoted)) return quoted;
  }
  return undefined;
}

function findIntroducedError(text: string): string | undefined {
  const introduction = INTRODUCTION.exec(text);
  const rest = introduction && text.slice(introduction.index + introduction[0].length);
  return rest && looksMachineMade(rest) ? rest : undefined;
}

/** The error in a line that has no envelope: the whole line, or what a sentence quotes or introduces. */
export function pickBareError(line: string): string | undefined {
  const text = line.replace(LEAD_IN, "");
  const isOwnWords = ERROR_LABEL.test(text) || FAILURE_OPENING.test(text);
  const quoted = isOwnWords || CODE_OR_COMMAND.test(text) ? undefined : findQuotedError(text);
  const isQuotedByPerson = quoted && !/[:=] ?["'`]$/.test(text.slice(0, text.indexOf(quoted)));
  if (isQuotedByPerson || LOG_SEARCH.test(text)) return quoted;
  if (/^[\w ]+ (?:fails|exits|crashes|dies|stops) with\b/.test(text)) {
    return quoted ?? findIntroducedError(text);
  }
  if (looksMachineMade(text)) return text;
  return CODE_OR_COMMAND.test(text) ? undefined : (quoted ?? findIntroducedError(text));
}

export function hasErrorLabel(message: string): boolean {
  return ERROR_LABEL.test(message);
}
