import { FORMATS } from "./formats/all-formats";
import type { Level } from "./formats/level";
import type { FindCause, LogRecord, OpenedLine, RecordSource } from "./formats/log-format";
import { EXCERPT_MARK } from "./found-signature";
import { LineSplitter, type LogLine } from "./lines/line-splitter";
import { openLine } from "./lines/open-line";
import { distilMessage } from "./messages/distil-message";
import { hintsAtFailure } from "./picking/failure-words";
import { pickError } from "./picking/pick-error";
import { weighLevel } from "./rank-signatures";

/** One occurrence of an error, before it is masked. */
export interface Fault {
  message: string;
  level: Level;
  lines: LogLine[];
  /** The format that read it as a record, if one did. */
  format?: string;
}

const MAX_RECORD_LINES = 400;
const MAX_RECORD_LENGTH = 1024 * 1024;
/** How deep output may be nested in messages, as a traceback is in Ansible's JSON in a test's failure. */
const MAX_DEPTH = 3;

function open(line: LogLine): OpenedLine {
  return (line.opened ??= openLine(line.text));
}

function readRecord(source: RecordSource, line: OpenedLine): [LogRecord | undefined, string?] {
  for (const { name, read } of FORMATS) {
    const record = read?.(source);
    if (record) return [record, name];
  }
  return [pickError(line)];
}

/** Finds the errors in text that is given in chunks. The chunks' sizes make no difference. */
export class FaultReader {
  private readonly splitter = new LineSplitter((line) => this.add(line));
  /** The line that may open a record, and those after it. */
  private lines: LogLine[] = [];
  private length = 0;
  private readonly findCause: FindCause;

  constructor(
    private readonly onFault: (fault: Fault) => void,
    depth = 0,
  ) {
    this.findCause = (text) => (depth < MAX_DEPTH ? findCause(text, depth + 1) : undefined);
  }

  write(chunk: string): void {
    this.splitter.write(chunk);
  }

  end(): void {
    this.splitter.end();
    while (this.lines.length > 0) this.readNext();
  }

  private add(line: LogLine): void {
    if (this.lines.length === 0 && !line.isHinted) return;
    this.lines.push(line);
    this.length += line.text.length;
    while (this.lines.length >= MAX_RECORD_LINES || this.length > MAX_RECORD_LENGTH)
      this.readNext();
  }

  private readNext(): void {
    const [first] = this.lines;
    const taken = first?.isHinted ? this.read(first) : 1;
    for (let count = 0; count < taken; count++) this.length -= this.lines.shift()?.text.length ?? 0;
  }

  /** Reads the record that opens at this line, and says how many lines it took. */
  private read(first: LogLine): number {
    if (first.text.startsWith(EXCERPT_MARK)) {
      this.onFault({
        message: first.text.slice(EXCERPT_MARK.length),
        level: "error",
        lines: [first],
      });
      return 1;
    }
    const { lines, findCause } = this;
    const lineAt = (offset: number): OpenedLine | undefined => {
      const line = lines[offset];
      return line && open(line);
    };
    const line = open(first);
    const [record, format] = readRecord({ first: line.message.trim(), lineAt, findCause }, line);
    if (!record) return 1;
    const message = record.message && distilMessage(record.message, findCause);
    if (message && /\p{L}{2}/u.test(message)) {
      this.onFault({ message, level: record.level, lines: lines.slice(0, record.length), format });
    }
    return record.length;
  }
}

export function findFaults(text: string, depth = 0): Fault[] {
  const faults: Fault[] = [];
  if (!hintsAtFailure(text)) return faults;
  const reader = new FaultReader((fault) => faults.push(fault), depth);
  reader.write(text);
  reader.end();
  return faults;
}

/** A command stops at what it cannot get past, so its cause is the last of its gravest errors. */
function findCause(text: string, depth: number): string | undefined {
  let cause: Fault | undefined;
  for (const fault of findFaults(text, depth)) {
    if (!cause || weighLevel(fault.level) >= weighLevel(cause.level)) cause = fault;
  }
  return cause?.message;
}
