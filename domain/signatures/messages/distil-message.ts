import { unescapeText } from "../formats/fields";
import type { FindCause } from "../formats/log-format";
import { findClosing, openPayload } from "./open-payload";
import { shorten } from "./shorten";

const MAX_MESSAGE_LENGTH = 3000;
const MAX_PAYLOADS = 3;
const NESTED_TRACE = /(?:\(?\[u?['"])?(Traceback \(most recent call last\)|panic: .*\n+goroutine )/;
const GO_VALUE = /&?(?:\b[\w.]{1,80})?\{(?=[A-Z]\w*:)|\bmap\[(?=[\w./-]+:)/;

/** Parts that differ between two reports of one fault, and say nothing of it. */
const CLUTTER = [
  /^\[#\d+\] /,
  /(?<![\w./@-])[\w./@+-]{1,200}\.go:\d+: /g,
  /\b\d+ errors? occurred: (?:\* )?/g,
  /\(Request-ID: [^)]*\)/g,
  / Stdout: u?(?:''|"")/,
  / \[parameters: .*| \(Background on this error at: .*/,
  /\. preemption: \d+\/\d+ nodes are available.*/,
  /^\(combined from similar events\): /,
];

function openNestedTrace(message: string, findCause: FindCause): string {
  const trace = NESTED_TRACE.exec(message);
  if (!trace) return message;
  const from = trace.index + trace[0].length - (trace[1]?.length ?? 0);
  return message.slice(0, trace.index) + (findCause(unescapeText(message.slice(from))) ?? "");
}

function dropGoValue(message: string): string {
  const value = GO_VALUE.exec(message);
  if (!value) return message;
  const end = findClosing(message, value.index + value[0].length - 1);
  // An error type printed with its fields holds the cause.
  const isError = /\b(?:Message|Err|Reason|Code):/.test(message.slice(value.index, end));
  return isError ? message : `${message.slice(0, value.index)}{…}${message.slice(end)}`;
}

/** A message on one line, with the cause dug out of what it embeds, and dumps and clutter left out. */
export function distilMessage(raw: string, findCause: FindCause): string {
  let message = raw;
  for (let round = 0; round < MAX_PAYLOADS && /[{[]/.test(message); round++) {
    const opened = dropGoValue(openPayload(message, findCause));
    if (opened === message) break;
    message = opened;
  }
  message = openNestedTrace(message, findCause);
  message = shorten(message, MAX_MESSAGE_LENGTH)
    .replace(/\\+[nt]/g, " ")
    .replace(/\\+(?=["'])/g, "")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .replace(/\bu(?=["'][^\s"'])/g, "");
  for (const clutter of CLUTTER) message = message.replace(clutter, "");
  return message.trim().replace(/[\s.:;,]{1,20}$/, "");
}
