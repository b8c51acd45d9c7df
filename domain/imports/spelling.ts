/** Drops case, spaces and punctuation, so that "Won't Fix" and "WONTFIX" are one word. */
export function simplifyWord(word: string): string {
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");
}

/** Indexes each value by its own simplified name and by its other spellings, given with commas. */
export function indexSpellings<Value extends string>(
  values: readonly Value[],
  spellings: Partial<Record<Value, string>>,
): Map<string, Value> {
  return new Map(
    values.flatMap((value) =>
      [value, ...(spellings[value]?.split(",") ?? [])].map(
        (word) => [simplifyWord(word), value] as const,
      ),
    ),
  );
}
