import { compareBuilds } from "@/domain/versions/compare-builds";
import { areNumberedAlike, compareStreams, streamOf } from "@/domain/versions/streams";
import { isFixed } from "@/domain/workflow/resolutions";
import { isOpen, type Member, oneForEachStream } from "./family";

export const VERDICTS = [
  "regression",
  "upgrade",
  "needs-backport",
  "fixed",
  "open",
  "declined",
] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What the log came from, as far as that is known. */
export interface Running {
  version?: string | null;
  product?: string | null;
}

export interface Decision {
  verdict: Verdict;
  /** The member that the verdict speaks of. */
  member: Member;
}

/** What a log that matches this family is told. The rows are those of docs/diagnosis.md. */
export function decideVerdict(family: readonly Member[], running: Running): Decision {
  const members = oneForEachStream(family);
  const [newest] = members;
  if (!newest) throw new RangeError("A family has at least one member.");
  const stream = ownStream(members, running);
  const own = stream ? members.find((member) => member.stream === stream) : undefined;
  const fixed = members.filter(isFixed);
  const [newestFixed] = fixed;

  if (!newestFixed)
    return unfixed([own, ...members].find((bug) => bug && isOpen(bug)) ?? own ?? newest);
  if (!stream || !running.version) return { verdict: "fixed", member: newestFixed };
  if (own) return isFixed(own) ? byBuild(own, running.version) : unfixed(own);
  const nextFixed = fixed.findLast((member) => compareStreams(member.stream, stream) > 0);
  if (nextFixed) return { verdict: "needs-backport", member: nextFixed };
  if (!isFixed(newest)) return unfixed(newest);
  return { verdict: newest.stream ? "regression" : "fixed", member: newest };
}

/** The version's stream, unless the version is another product's. */
function ownStream(members: readonly Member[], { version, product }: Running): string | null {
  const stream = streamOf(version);
  if (!stream) return null;
  const isOwn = members.some((member) =>
    product
      ? member.product.toLowerCase() === product.toLowerCase()
      : member.stream !== null && areNumberedAlike(member.stream, stream),
  );
  return isOwn ? stream : null;
}

function unfixed(member: Member): Decision {
  return { verdict: isOpen(member) ? "open" : "declined", member };
}

function byBuild(member: Member, version: string): Decision {
  // The field may list several builds, or a package's, which is numbered apart from the product.
  const major = (build: string): string | undefined => streamOf(build)?.split(".")[0];
  const builds = (member.fixedIn ?? "").split(/[\s,;]+/);
  const fix =
    builds.find((build) => streamOf(build) === member.stream) ??
    builds.find((build) => major(build) === major(version));
  const order = fix ? compareBuilds(version, fix) : null;
  if (order === null) return { verdict: "fixed", member };
  return { verdict: order < 0 ? "upgrade" : "regression", member };
}
