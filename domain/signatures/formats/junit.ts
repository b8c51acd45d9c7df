import type { LogFormat } from "./log-format";

const OPENING = /^<(failure|error)[\s>]/;
const OTHER_TAG = /^<\/?(?:\?xml|testsuites?|testcase|skipped|propert(?:y|ies))\b/;
const OUTPUT_TAG = /^\s*<system-(?:out|err)>(?:<!\[CDATA\[)?/;
/** Entities are decoded by now, so a value ends only at a quote before the next attribute or the bracket. */
const MESSAGE = /\smessage="(.*?)"(?=\s+[\w:-]+="|\s*\/?>)/s;
const END_OF_TAG = /^<\w+\s*>|"\s*\/?>/;
const EMPTY_MESSAGE = /^(?:failed|failure|error|test failed|no test result found)?\.?$/i;

/** A failed test case of JUnit XML: the fault in its body, or else its message. */
export const junit: LogFormat = {
  name: "JUnit XML",
  start: /<(?:failure|error|testcase|skipped|system-out|system-err)[\s>]/,
  unwrap(text) {
    const tag = OUTPUT_TAG.exec(text);
    const rest = tag ? text.slice(tag[0].length) : text;
    const end = rest.endsWith(">") ? rest.search(/(?:\]\]>)?<\/system-(?:out|err)>/) : -1;
    if (!tag && end < 0) return undefined;
    return { rest: end < 0 ? rest : rest.slice(0, end) };
  },
  read({ first, lineAt, findCause }) {
    if (OTHER_TAG.test(first)) return { length: 1, level: "info" };
    const tag = OPENING.exec(first)?.[1];
    if (!tag) return undefined;
    const closing = new RegExp(String.raw`</${tag}>|"\s*/>`);
    const lines = [first];
    while (!closing.test(lines.at(-1) ?? "")) {
      const line = lineAt(lines.length);
      if (!line) break;
      lines.push(line.message);
    }
    const element = lines.join("\n").replace(/<!\[CDATA\[|\]\]>/g, "");
    const endOfTag = END_OF_TAG.exec(element);
    const bodyAt = endOfTag ? endOfTag.index + endOfTag[0].length : element.length;
    const body = element.slice(bodyAt).split(`</${tag}>`)[0]?.trim() ?? "";
    const stated = MESSAGE.exec(element.slice(0, bodyAt))?.[1]?.trim() ?? "";
    const fallback = EMPTY_MESSAGE.test(stated) ? body : stated;
    const message = findCause(body) ?? findCause(stated) ?? (fallback || undefined);
    return { message, length: lines.length, level: "exception" };
  },
};
