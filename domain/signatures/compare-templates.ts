const WORD = /<\w+>|[\p{L}\p{N}]+/gu;

function wordsOf(template: string): Set<string> {
  return new Set(template.toLowerCase().match(WORD));
}

/** The share of their words that two templates have in common, from 0 to 1. */
export function compareTemplates(a: string, b: string): number {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared === 0 ? 0 : (2 * shared) / (first.size + second.size);
}

/** Cuts a template into pieces, marking the words that the other one lacks. */
export function markDifferences(
  template: string,
  other: string,
): { text: string; differs: boolean }[] {
  const known = wordsOf(other);
  // Splitting at a captured pattern puts the words at the odd places.
  return template
    .split(new RegExp(`(${WORD.source})`, "u"))
    .map((text, place) => ({ text, differs: place % 2 === 1 && !known.has(text.toLowerCase()) }))
    .filter(({ text }) => text !== "");
}
