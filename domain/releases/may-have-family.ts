interface Related {
  backportOf: object | null;
  clonedFrom: object | null;
  backports: object[];
  clones: object[];
}

/** Most bugs have neither backports nor clones, and their family need not be looked up. */
export function mayHaveFamily({ backportOf, clonedFrom, backports, clones }: Related): boolean {
  return backportOf !== null || clonedFrom !== null || backports.length + clones.length > 0;
}
