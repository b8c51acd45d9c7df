export interface SearchProps {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

/** A parameter that is given twice counts once. */
export async function readParam(
  { searchParams }: SearchProps,
  name: string,
): Promise<string | undefined> {
  return [(await searchParams)[name]].flat()[0];
}
