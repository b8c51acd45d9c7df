import { findFences, mapFences, trimBlankLines } from "@/domain/text/fences";

const JIRA_MARKUP =
  /\{(?:code|noformat|quote|panel|color)[:}]|^h[1-6]\. |\|https?:\/\/\S{1,500}\]/m;
const TEMPLATE_HINT = /^<!--(?:(?!<!--)[^]){0,2000}?-->[ \t]*$/gm;
const UNANSWERED = /^(?:_?No response_?|[-.\s]*)$/i;

/** One kind of line end and of space, and none of the marks that editors and browsers slip in. */
export function normaliseText(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/[\ufeff\u200b]/g, "");
}

/** A report that is quoted from its first line to its last was copied out of a reply. */
export function unquoteMail(text: string): string {
  const quoted = text.trim();
  if (!quoted.startsWith(">") || /^[^>\n]/m.test(quoted)) return text;
  return quoted.replace(quoted.includes("\n") ? /^(?:> ?)+/gm : /(?<!\S)>(?: |$)/g, "");
}

/** Turns Jira's wiki markup into the Markdown that bugs are shown in, and drops a form's hints. */
export function cleanMarkup(text: string): string {
  const isJira = JIRA_MARKUP.test(text);
  const isForm = /^(?:##|\*\*)/m.test(text);
  if (!isJira && !isForm) return text;
  return mapFences(
    text,
    ({ language, content }) => (content ? `\`\`\`${language}\n${content}\n\`\`\`` : ""),
    (prose) =>
      isJira ? convertJira(prose) : prose.replace(TEMPLATE_HINT, "").replace(/<\/?details>/g, ""),
  );
}

function convertJira(prose: string): string {
  return prose
    .replace(/\{(?:quote|panel|color)(?::[^}\n]{0,100})?\}/g, "")
    .replace(/\{\{(?! )([^{}\n]{1,200})\}\}/g, "`$1`")
    .replace(/\[([^[\]|\n]{1,200})\|(https?:[^\s[\]]{1,1000})\]/g, "$1 ($2)");
}

/** A section's text; empty if its question went unanswered. */
export function tidySection(text: string, alwaysUnwrap: boolean): string {
  const trimmed = trimBlankLines(text);
  const [fence] = findFences(trimmed);
  // Some templates wrap every answer in {code:none}, prose too.
  const isWrapped =
    fence?.start === 0 &&
    fence.end === trimmed.length &&
    (alwaysUnwrap || fence.language === "none");
  const content = isWrapped ? fence.content : trimmed;
  return UNANSWERED.test(content) ? "" : content;
}
