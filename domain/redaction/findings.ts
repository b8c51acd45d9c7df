/** How many secrets of one kind were replaced. The kind is a plain noun, such as "password". */
export interface Finding {
  kind: string;
  count: number;
}

/** Adds up findings by kind, in the order of first appearance. */
export function mergeFindings(findings: Iterable<Finding>): Finding[] {
  const counts = new Map<string, number>();
  for (const { kind, count } of findings) counts.set(kind, (counts.get(kind) ?? 0) + count);
  return Array.from(counts, ([kind, count]) => ({ kind, count }));
}

/** "2 passwords and 1 token". */
export function describeFindings(findings: readonly Finding[]): string {
  const parts = mergeFindings(findings).map(({ kind, count }) => {
    const plural = kind.endsWith("sh") ? `${kind}es` : `${kind}s`;
    return `${count} ${count === 1 ? kind : plural}`;
  });
  return new Intl.ListFormat("en-GB").format(parts);
}
