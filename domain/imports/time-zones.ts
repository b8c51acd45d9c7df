/** Hours from UTC of the zones that trackers print by name. IST is India's, CST America's. */
const HOURS_BY_ZONE = new Map(
  Object.entries({
    "Z UT UTC GMT WET": 0,
    "BST CET MET WEST": 1,
    "CEST MEST EET SAST": 2,
    "EEST MSK IDT": 3,
    IST: 5.5,
    "AWST HKT SGT": 8,
    "JST KST": 9,
    ACST: 9.5,
    AEST: 10,
    ACDT: 10.5,
    AEDT: 11,
    NZST: 12,
    NZDT: 13,
    "ADT BRT": -3,
    "AST EDT": -4,
    "EST CDT": -5,
    "CST MDT": -6,
    "MST PDT": -7,
    "PST AKDT": -8,
    AKST: -9,
    HST: -10,
  }).flatMap(([names, hours]) => names.split(" ").map((name) => [name, hours] as const)),
);

/** Minutes east of UTC for `+05:30`, `-0400`, `GMT+2` or `EDT`; no zone at all means UTC. */
export function parseZone(zone: string): number | undefined {
  if (!zone) return 0;
  const offset = /^(?:UTC|GMT)?([+-])(\d\d?)(?::?(\d\d))?(?: .*)?$/i.exec(zone);
  if (offset)
    return (offset[1] === "-" ? -1 : 1) * (Number(offset[2]) * 60 + Number(offset[3] ?? 0));
  const hours = HOURS_BY_ZONE.get(zone.toUpperCase());
  return hours === undefined ? undefined : hours * 60;
}
