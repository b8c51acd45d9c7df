export interface Fence {
  /** Where the opening mark starts and the closing mark ends. */
  start: number;
  end: number;
  language: string;
  content: string;
}

const OPENING =
  /(`{3,10})(?:([\w+-]{0,20})[ \t]{0,20}\n)?|\{(code|noformat)(?::([^}\n]{0,80}))?\}/g;

/** Markdown's ``` blocks and Jira's {code} blocks. One that is never closed is not a block. */
export function findFences(text: string): Fence[] {
  const fences: Fence[] = [];
  const unclosed = new Set<string>();
  for (const opening of text.matchAll(OPENING)) {
    const [whole, backticks, language, macro, parameters] = opening;
    const closing = backticks ?? `{${macro}}`;
    if (opening.index < (fences.at(-1)?.end ?? 0) || unclosed.has(closing)) continue;
    const contentStart = opening.index + whole.length;
    const contentEnd = text.indexOf(closing, contentStart);
    if (contentEnd === -1) {
      unclosed.add(closing);
      continue;
    }
    fences.push({
      start: opening.index,
      end: contentEnd + closing.length,
      language: language ?? /^\w+$/.exec(parameters ?? "")?.[0] ?? "",
      content: trimBlankLines(text.slice(contentStart, contentEnd)),
    });
  }
  return fences;
}

/** The text with its fenced blocks blotted out, for searching the rest at the same positions. */
export function maskFences(text: string): string {
  return mapFences(text, (fence) => "`".repeat(fence.end - fence.start));
}

/** Rewrites the fenced blocks and, apart from them, the text between. */
export function mapFences(
  text: string,
  mapFence: (fence: Fence) => string,
  mapProse: (prose: string) => string = (prose) => prose,
): string {
  let result = "";
  let position = 0;
  for (const fence of findFences(text)) {
    result += mapProse(text.slice(position, fence.start)) + mapFence(fence);
    position = fence.end;
  }
  return result + mapProse(text.slice(position));
}

/** Trims the text, but keeps the indentation of its first line where more lines follow. */
export function trimBlankLines(text: string): string {
  const trimmed = text.trim();
  if (!trimmed.includes("\n")) return trimmed;
  const start = text.length - text.trimStart().length;
  const lineStart = text.lastIndexOf("\n", start) + 1;
  return lineStart > 0 || start > 1 ? text.slice(lineStart, start) + trimmed : trimmed;
}
