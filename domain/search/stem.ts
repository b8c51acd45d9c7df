const STEMMABLE = /^[a-z]{4,}$/;
const PLURAL = /(?<![su]|si)s$/;
const TENSE = /(?<=[aeiouy].*)(?:ing|(?<!e)ed)$/;
const DOUBLED_END = /([^aeiousl])\1$/;
const SHORTEST_STEM = 3;

/**
 * Folds plurals and tenses together, and no more. Porter's stemmer goes on to make one word of
 * "operator" and "operation", which a cluster's people tell apart.
 */
export function stem(word: string): string {
  if (!STEMMABLE.test(word)) return word;
  const singular = word.replace(PLURAL, "");
  const root = singular.replace(TENSE, "");
  if (root.length < SHORTEST_STEM) return singular;
  if (root.length === SHORTEST_STEM) return root;
  return root.replace(DOUBLED_END, "$1").replace(/e$/, "").replace(/i$/, "y");
}
