import type { Level, Resolution, Status } from "@/domain/bugs/vocabulary";
import { createRandom, type Random, times } from "../random";
import { makeExcerpt, pickFault } from "./log-lines";
import { capitalise, makePhrase, makeProse } from "./words";

const DAY = 86_400_000;
const YEARS = 6;
const RELEASES = 18;

export const PRODUCTS = ["Container Platform", "Cloud Platform", "Storage Platform"];
export const COMPONENTS = `Networking Installer Storage Node Console Etcd Monitoring Registry
  Authentication Upgrades Routing Builds Logging Scheduler Compute Documentation`.split(/\s+/);
export const PEOPLE = times(400, (index) => ({
  login: `person${index + 1}`,
  name: `Person ${index + 1}`,
  email: `person${index + 1}@example.com`,
}));
export type Person = (typeof PEOPLE)[number];

const SEVERITIES: Level[] = ["medium", "high", "low", "unspecified", "urgent"];
const OPEN: Status[] = ["NEW", "ASSIGNED", "POST", "ON_QA", "VERIFIED", "MODIFIED"];
const ENDINGS: Resolution[] = ["ERRATA", "CURRENTRELEASE", "NOTABUG", "WONTFIX", "WORKSFORME"];

export interface CorpusBug {
  number: number;
  product: string;
  component: string;
  severity: Level;
  status: Status;
  resolution: Resolution | null;
  version: string;
  targetRelease: string;
  summary: string;
  description: string;
  /** The faults whose log lines the description holds. */
  faults: number[];
  reporter: Person;
  assignee: Person;
  qaContact: Person;
  createdAt: Date;
  updatedAt: Date;
  comments: { author: Person; text: string; createdAt: Date }[];
}

/** A made-up tracker of `size` bugs, filed evenly over the six years up to today. */
export function* makeCorpus(size: number): Generator<CorpusBug> {
  for (let number = 1; number <= size; number++) yield makeBug(number, size);
}

/** Depends on its arguments and today's date alone, so any bug can be made again without the rest. */
export function makeBug(number: number, size: number): CorpusBug {
  const random = createRandom(number);
  const today = Math.floor(Date.now() / DAY) * DAY;
  const age = Math.round(((size - number + 1) / size) * YEARS * 365 * DAY);
  // Most bugs close within months, and one in thirty never does.
  const lifetime = random.chance(1 / 30) ? Infinity : (3 + random.skewed(400)) * DAY;
  const isClosed = lifetime < age;
  const active = Math.min(lifetime, age, 400 * DAY);
  const createdAt = today - age;
  const release = Math.ceil((number / size) * RELEASES);
  const faults = random.chance(0.6) ? times(random.between(1, 3), () => pickFault(random)) : [];
  const commentCount = random.between(0, 10);
  return {
    number,
    product: random.pickSkewed(PRODUCTS),
    component: random.pickSkewed(COMPONENTS),
    severity: random.pickSkewed(SEVERITIES),
    status: isClosed ? "CLOSED" : random.pickSkewed(OPEN),
    resolution: isClosed ? random.pickSkewed(ENDINGS) : null,
    version: `4.${release}`,
    targetRelease: `4.${release + random.below(2)}.0`,
    summary: capitalise(makePhrase(random, 6, 12)),
    description: makeDescription(random, `4.${release}`, faults),
    faults,
    reporter: random.pick(PEOPLE),
    assignee: random.pickSkewed(PEOPLE),
    qaContact: random.pick(PEOPLE.slice(-40)),
    createdAt: new Date(createdAt),
    updatedAt: new Date(createdAt + active),
    comments: times(commentCount, (index) => ({
      author: random.pickSkewed(PEOPLE),
      text: makeComment(random),
      createdAt: new Date(createdAt + Math.round((active * (index + 1)) / commentCount)),
    })),
  };
}

function makeDescription(random: Random, version: string, faults: number[]): string {
  const steps = times(random.between(2, 4), (index) => `${index + 1}. ${makePhrase(random, 3, 8)}`);
  return [
    `Description of problem:\n${makeProse(random, 5)}`,
    `Version-Release number of selected component (if applicable):\n${version}`,
    `Steps to Reproduce:\n${steps.join("\n")}`,
    `Actual results:\n${makeExcerpt(random, faults) || makeProse(random, 2)}`,
    `Expected results:\n${makeProse(random, 1)}`,
  ].join("\n\n");
}

export function makeComment(random: Random): string {
  const prose = makeProse(random, 4);
  return random.chance(0.1) ? `${prose}\n\n${makeExcerpt(random, [pickFault(random)])}` : prose;
}
