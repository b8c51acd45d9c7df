import { EXCEPTION_TYPE, placeException } from "./exception-type";
import { unescapeText } from "./fields";
import type { LogFormat, RecordSource } from "./log-format";

const OPENING = /^(?:Traceback \(most recent call last\)|File \\?"[^"]+", line \d)/;
const FRAME = /^File \\?"([^"]+)", line \d+(?:, in ([\w<>]+))?/;
const KNOWN_EXCEPTION = new RegExp(String.raw`^\[?(${EXCEPTION_TYPE})\]?: `);
const EXCEPTION_AFTER_CODE = new RegExp(String.raw`[\s"'](${EXCEPTION_TYPE}: .*)`);
/** At the foot of a traceback, any class name will do. */
const ANY_EXCEPTION =
  /^(?:\w+\.)*(?:_?[A-Z][a-z]\w*|[A-Za-z]*(?:[Ee]rror|[A-Z][a-z]+)|timeout)(?::(?: |$)|$)/;
const DETAIL = /^(?:Details|Command|Exit code|Stdout|Stderr|Reason|Original error): /;
const ASSERTING_CODE = /testtools|unittest|\/mock\b/;
/** A frame is followed by its code and a marker line; wrapping may add one more. */
const MAX_LINES_BETWEEN_FRAMES = 4;

/** Tracebacks get printed as lists of strings, and as bytes. */
function unquote(text: string): string {
  return text.replace(/^\s*b(['"])(.*)\1$/, "$2").replace(/^['"], u?['"]/, "");
}

function withDetails(exception: string, offset: number, source: RecordSource): [string, number] {
  let message = exception;
  let length = offset + 1;
  for (let line = source.lineAt(length); line; line = source.lineAt(++length)) {
    const detail = line.message.trim();
    if (!DETAIL.test(detail)) break;
    if (!detail.startsWith("Stdout")) message += ` ${detail}`;
  }
  return [message, length];
}

function findException(source: RecordSource): { text?: string; place?: string; offset: number } {
  let place: string | undefined;
  let lastFrame = 0;
  for (let offset = 0; offset - lastFrame <= MAX_LINES_BETWEEN_FRAMES; offset++) {
    const line = source.lineAt(offset);
    if (!line) break;
    const text = unquote(line.message).trim();
    const frame = FRAME.exec(text);
    if (frame) {
      lastFrame = offset;
      if (!ASSERTING_CODE.test(frame[1] ?? "")) place = frame[2];
      const inline = EXCEPTION_AFTER_CODE.exec(unescapeText(text).replaceAll("\n", " "))?.[1];
      if (inline) return { text: inline.replace(/ ['"]\]\)?$/, ""), place, offset };
    } else if (offset > 0 && ANY_EXCEPTION.test(text)) {
      return { text, place, offset };
    }
  }
  return { offset: lastFrame };
}

/** A Python exception, alone or under its traceback, with the details that follow it. */
export const pythonTraceback: LogFormat = {
  name: "Python traceback",
  start: /Traceback \(most recent call last\)|File "[^"]{1,300}", line \d/,
  read(source) {
    const first = unquote(source.first).trim();
    const alone = KNOWN_EXCEPTION.exec(first);
    if (!alone && !OPENING.test(first)) return undefined;
    const { text, place, offset } = alone
      ? { text: `${alone[1]}: ${first.slice(alone[0].length)}`, place: undefined, offset: 0 }
      : findException(source);
    if (!text) return { length: offset + 1, level: "exception" };
    const [message, length] = withDetails(text, offset, source);
    return { message: placeException(message, place), length, level: "exception" };
  },
};
