/** `RHSA-2021:2438` and its kin from other distributions, or Fedora's `FEDORA-2021-0a1b2c3d4e`. */
export const ADVISORY_NAME = String.raw`[A-Z]{2}[SBE]A-\d{4}[:-]\d{3,6}|FEDORA-(?:EPEL-)?\d{4}-[\da-f]{4,10}`;

/** Old errata URLs write the colon of Red Hat's names as a dash. */
export function normaliseAdvisoryName(name: string): string {
  return name.replace(/^(RH[SBE]A-\d{4})-/, "$1:");
}
