import { classifyLine, readsAsSentence, type LineKind } from "./classify-line";
import { findFences, trimBlankLines } from "./fences";

export interface Block {
  /** Everything but `prose` keeps its spacing, in a monospace block. */
  kind: "prose" | "log" | "diff" | "yaml" | "code";
  text: string;
}

const DIFF_START = /^(?:diff -\S+ |@@ -\d+(?:,\d+)? \+\d|--- a\/)/;
const DIFF_LINE = /^(?:[-+ \\]|@@|diff |index |(?:new|deleted) file|rename |similarity )/;
const MIN_FIELD_LINES = 3;
/** A log line further into a paragraph that lost its line ends. */
const LOG_IN_LINE = / (?=[A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d [\w.-]+ [\w.-]+(?:\[\d+\])?: )/g;

/** Where a manifest or a description of an object starts in such a paragraph. */
const OBJECT_IN_LINE = / (?=apiVersion: \S{1,80} \S{1,40}: |Name: \S{1,253} Namespace: )/;
const LONG_LINE = 200;

/** Splits a text into prose and the logs, diffs and manifests pasted into it, fenced or not. */
export function splitBlocks(text: string): Block[] {
  const parts: Block[][] = [];
  let position = 0;
  for (const { start, end, language, content } of findFences(text)) {
    parts.push(splitUnfenced(text.slice(position, start)), [
      { kind: kindOfFence(language, content), text: content },
    ]);
    position = end;
  }
  parts.push(splitUnfenced(text.slice(position)));
  return parts.flat().filter((block) => block.text !== "");
}

function kindOfFence(language: string, content: string): Block["kind"] {
  if (language === "diff" || DIFF_START.test(content)) return "diff";
  if (/^ya?ml$/.test(language)) return "yaml";
  return /^(?:|none|log|text|console)$/.test(language) ? kindOfOutput(content) : "code";
}

function kindOfOutput(text: string): Block["kind"] {
  return /^\s*(?:- )?[a-z][\w.-]*:(?:\s|$)/.test(text) &&
    !/^\s*(?:error|fatal|panic|failed)/.test(text)
    ? "yaml"
    : "log";
}

function splitUnfenced(text: string): Block[] {
  const lines = text.split(/\r?\n/).flatMap(splitRunOn);
  const kinds = lines.map(classifyLine);
  const blocks: Block[] = [];
  const join = (start: number, end: number): string =>
    trimBlankLines(`\n${lines.slice(start, end).join("\n")}`);
  let proseStart = 0;
  for (let index = 0; index < lines.length;) {
    const isDiff = DIFF_START.test(lines[index] ?? "");
    const end = isDiff ? findDiffEnd(lines, index) : findOutputEnd(lines, kinds, index);
    const run = kinds.slice(index, end).filter((kind) => kind !== "blank");
    if (
      isDiff ||
      run.includes("machine") ||
      (run.length >= MIN_FIELD_LINES && run.includes("field"))
    ) {
      const content = join(index, end);
      blocks.push({ kind: "prose", text: join(proseStart, index) });
      blocks.push({ kind: isDiff ? "diff" : kindOfOutput(content), text: content });
      proseStart = end;
    }
    index = Math.max(end, index + 1);
  }
  return blocks.concat({ kind: "prose", text: join(proseStart, lines.length) });
}

function splitRunOn(line: string): string[] {
  if (line.length < LONG_LINE) return [line];
  const start = classifyLine(line) === "prose" ? line.search(OBJECT_IN_LINE) : -1;
  const parts = start > 0 ? [line.slice(0, start), line.slice(start + 1)] : [line];
  return parts.flatMap((part) => part.split(LOG_IN_LINE));
}

function findDiffEnd(lines: string[], start: number): number {
  let end = start + 1;
  while (
    DIFF_LINE.test(lines[end] ?? "") ||
    (lines[end] === "" && /^(?:[+ ]|@@|diff )/.test(lines[end + 1] ?? ""))
  )
    end++;
  return end;
}

/** The end of the run of output that starts at `start`; `start` itself if none does. */
function findOutputEnd(lines: string[], kinds: LineKind[], start: number): number {
  // "Output:" introduces a block, and is no part of it.
  if (kinds[start] === "blank" || /^\p{Lu}\p{Ll}+:\s*$/u.test(lines[start] ?? "")) return start;
  let end = start;
  let sawMachine = false;
  for (let index = start; index < lines.length; index++) {
    const [line = "", kind] = [lines[index], kinds[index]];
    if (kind === "blank") continue;
    if (DIFF_START.test(line)) break;
    // Right under a machine's line, anything but a sentence is its output or its wrapped end.
    const continues = sawMachine && index === end && !readsAsSentence(line);
    if (kind === "prose" && !continues) break;
    sawMachine ||= kind === "machine";
    end = index + 1;
  }
  return end;
}
