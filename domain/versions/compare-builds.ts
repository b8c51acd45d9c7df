import { type Build, parseBuild, type Stage } from "./parse-build";

/** Negative if `a` is the earlier build, 0 if they are one, and null if they cannot be ordered. */
export function compareBuilds(a: string, b: string): number | null {
  const [first, second] = [parseBuild(a), parseBuild(b)];
  if (!first || !second) return null;
  const byStream = compareNumbers(first.numbers.slice(0, 2), second.numbers.slice(0, 2));
  if (byStream !== 0) return byStream;
  if (namesNoBuild(first) || namesNoBuild(second)) return null;
  // A stream's nightlies are all numbered x.y.0, long after its z releases have begun.
  if (first.stage.kind === "nightly" || second.stage.kind === "nightly")
    return compareStages(first.stage, second.stage);
  return compareNumbers(first.numbers, second.numbers) || compareStages(first.stage, second.stage);
}

function namesNoBuild({ numbers, stage }: Build): boolean {
  return numbers.length < 3 || (stage.kind === "nightly" && stage.order.length === 0);
}

function compareStages(a: Stage, b: Stage): number | null {
  if (a.kind === "unknown" || b.kind === "unknown") return null;
  if (a.kind === b.kind) return compareNumbers(a.order, b.order);
  if (a.kind === "preview" && isFinal(b)) return -1;
  if (b.kind === "preview" && isFinal(a)) return 1;
  return null;
}

function isFinal(stage: Stage): boolean {
  return stage.kind === "release" && stage.order[0] !== 0;
}

function compareNumbers(a: number[], b: number[]): number {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const difference = (a[index] ?? 0) - (b[index] ?? 0);
    if (difference !== 0) return Math.sign(difference);
  }
  return 0;
}
