export function pick<Source, Name extends keyof Source>(
  source: Source,
  names: readonly Name[],
): Pick<Source, Name> {
  return Object.fromEntries(names.map((name) => [name, source[name]])) as Pick<Source, Name>;
}

/** An object that has the same value under each name. */
export function fromKeys<Name extends string, Value>(
  names: readonly Name[],
  value: Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, value])) as Record<Name, Value>;
}

/** For spreading over defaults, which an `undefined` would otherwise replace. */
export function omitUndefined<Source extends object>(source: Source): Partial<Source> {
  const given = Object.entries(source).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given) as Partial<Source>;
}

/** For sorting in code, since the engines collate differently. */
export function compareNames(one: { name: string }, other: { name: string }): number {
  return one.name.localeCompare(other.name);
}
