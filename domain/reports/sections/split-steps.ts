import { maskFences } from "@/domain/text/fences";

interface Marker {
  start: number;
  end: number;
  /** Its place in the count; bullets have none. */
  ordinal?: number;
  /** The indentation, or undefined in mid-line. */
  indent?: number;
}

export interface SplitSteps {
  /** What stood before the first step. */
  preamble: string;
  steps: string[];
}

const NUMBER =
  /(?<!\S)(?:[Ss]tep ?(\d\d?) ?[.:)-]?|\(?(\d\d?)(?:\.\)|\)|\.(?!\d|[xyz]\b)|[-:/>](?=\s)| - ))(?!\d)/g;
const LETTER = /(?<!\S)\(?([a-zA-Z])[.)](?=\s|$)/g;
const MAX_STEPS = 100;
const MAX_PLAIN_LINES = 12;

/** Splits numbered, lettered or bulleted steps, on many lines or one, and drops the empty ones. */
export function splitSteps(text: string): SplitSteps {
  const masked = maskFences(text);
  const markers = [
    findCounted(masked, NUMBER),
    findCounted(masked, LETTER),
    findBullets(masked),
  ].find((found) => found.length > 1 || found[0]?.indent !== undefined);
  if (!markers) return { preamble: "", steps: splitPlain(text) };
  const kept = markers.slice(0, MAX_STEPS);
  const steps = kept.map(({ end }, index) => text.slice(end, kept[index + 1]?.start).trim());
  return {
    preamble: text.slice(0, markers[0]?.start).trim(),
    steps: steps.filter((step) => !/^[.…]*$/.test(step)),
  };
}

function toMarker(text: string, match: RegExpExecArray): Marker {
  const nearby = text.slice(Math.max(0, match.index - 20), match.index);
  const before = nearby.slice(nearby.lastIndexOf("\n") + 1);
  const indent = before.trim() === "" && before.length < 20 ? before.length : undefined;
  return { start: match.index, end: match.index + match[0].length, indent };
}

function findCounted(text: string, pattern: RegExp): Marker[] {
  const candidates = Array.from(text.matchAll(pattern), (match) => {
    const count = match[1] ?? match[2] ?? "";
    return {
      ...toMarker(text, match),
      ordinal: /\d/.test(count) ? Number(count) : parseInt(count, 36) - 9,
    };
  });
  const openingLines = new Set(
    candidates.filter((one) => one.indent !== undefined).map((one) => one.ordinal),
  );
  const markers: Marker[] = [];
  let last = 0;
  for (const candidate of candidates) {
    const { ordinal, indent } = candidate;
    const first = markers[0];
    // People repeat and skip numbers, but in mid-line only the very next one is believed.
    const fits =
      indent === undefined
        ? ordinal === last + 1 && !openingLines.has(ordinal)
        : first
          ? ordinal <= last + 2 && (ordinal === last + 1 || indent <= (first.indent ?? 0) + 1)
          : ordinal <= 1;
    if (!fits) continue;
    markers.push(candidate);
    last = Math.max(last, ordinal);
  }
  return markers;
}

function findBullets(text: string): Marker[] {
  // A list may follow one line of introduction; further down, a dash is more likely YAML.
  const bullet = /^(?:.{0,200}:\s{1,20}?)?[ \t]{0,8}([-*•#+]) /.exec(text)?.[1];
  if (!bullet) return [];
  const pattern = new RegExp(`(?<!\\S)[${bullet}](?= |$)`, "gm");
  const candidates = Array.from(text.matchAll(pattern), (match) => toMarker(text, match));
  if (!text.trim().includes("\n")) return candidates;
  const outermost = candidates[0]?.indent ?? 0;
  return candidates.filter(({ indent }) => indent !== undefined && indent <= outermost + 1);
}

/** Without markers, a few short lines are a step each; anything else is one step. */
function splitPlain(text: string): string[] {
  // A long line that goes on in lower case was wrapped.
  const lines = text.split(/(?<![^\n]{60})\n|\n(?![a-z])/).filter((line) => line.trim() !== "");
  const isList =
    lines.length <= MAX_PLAIN_LINES && !lines.some((line) => /^\s\s|^```|[:\\]$/.test(line));
  return isList ? lines.map((line) => line.trim()) : [text.trim()];
}
