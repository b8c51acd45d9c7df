import { createRandom, type Random, times } from "../random";
import { pickTerm } from "./words";

const FAULTS = 20_000;
const VERBS = ["sync", "mount", "reconcile", "create", "attach", "renew", "list", "start", "pull"];

const hex = (random: Random, length: number): string =>
  times(length, () => random.below(16).toString(16)).join("");
const uuid = (random: Random): string => [8, 4, 4, 4, 12].map((n) => hex(random, n)).join("-");
const ip = (random: Random): string => `10.${times(3, () => random.below(256)).join(".")}`;
const clock = (random: Random): string =>
  [random.between(10, 23), random.between(10, 59), random.between(10, 59)].join(":");

const CAUSES: ((random: Random) => string)[] = [
  (random) => `dial tcp ${ip(random)}:6443: connect: connection refused`,
  (random) => `Get "https://${ip(random)}:8443/healthz": context deadline exceeded`,
  (random) => `volume ${uuid(random)} is still in use`,
  (random) => `timed out after ${random.between(5, 600)}s waiting for the condition`,
  (random) => `container ${hex(random, 64)} does not exist`,
  () => "x509: certificate signed by unknown authority",
  () => "permission denied",
];

const LAYOUTS: ((random: Random, source: string, message: string) => string)[] = [
  (random, source, message) =>
    `E0314 ${clock(random)}.${random.between(100_000, 999_999)}       1 ${source}.go:${random.between(20, 900)}] ${message}`,
  (random, _source, message) =>
    `time="2024-03-14T${clock(random)}Z" level=error msg=${JSON.stringify(message)}`,
  (random, source, message) =>
    `2024-03-14 ${clock(random)}.${random.between(100, 999)} ${random.between(7, 9000)} ERROR ${source}.manager [req-${uuid(random)}] ${message}`,
];

/** A few faults turn up in hundreds of bugs, and most in one or two. */
export function pickFault(random: Random): number {
  return random.chance(0.5) ? random.skewed(FAULTS) : random.below(FAULTS);
}

/** One that no bug has. */
export function pickNewFault(random: Random): number {
  return FAULTS + random.below(FAULTS);
}

/** The fault decides the words. Times, addresses and ids differ every time that it is logged. */
export function makeLogLine(random: Random, fault: number): string {
  const fixed = createRandom(-1 - fault);
  const subject = times(3, () => pickTerm(fixed)).join(" ");
  const message = `Failed to ${fixed.pick(VERBS)} ${subject}: ${fixed.pick(CAUSES)(random)}`;
  return fixed.pick(LAYOUTS)(random, pickTerm(fixed), message);
}

export function isErrorLine(line: string): boolean {
  return line.includes("Failed to ");
}

function makeRoutineLine(random: Random): string {
  const pod = `${pickTerm(random)}-${hex(random, 9)}`;
  return `I0314 ${clock(random)}.${random.between(100_000, 999_999)}       1 status.go:88] Synced pod ${pod} at ${ip(random)}`;
}

/** What a person pastes: each fault after a line or two that led up to it. */
export function makeExcerpt(random: Random, faults: number[]): string {
  return faults
    .flatMap((fault) => [
      ...times(random.below(3), () => makeRoutineLine(random)),
      makeLogLine(random, fault),
    ])
    .join("\n");
}
