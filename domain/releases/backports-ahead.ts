import { hasShipped, type Member } from "@/domain/verdicts/family";
import { compareStreams } from "@/domain/versions/streams";
import { isFixed } from "@/domain/workflow/resolutions";
import { isWorking } from "@/domain/workflow/workflow";

const STAGES = ["not merged", "merged", "verified", "shipped"] as const;

export interface BackportWarning {
  bugId: number;
  message: string;
}

/**
 * A fix that reaches an older stream first is lost again on upgrading. So each member is held
 * against the nearest newer one whose fix is not verified yet.
 */
export function findBackportsAhead(family: readonly Member[]): BackportWarning[] {
  const unverified = family
    .filter(({ status, stream }) => stream !== null && isWorking(status))
    .toSorted((a, b) => compareStreams(a.stream, b.stream));
  return family.flatMap((older) => {
    if (older.stream === null) return [];
    const newer = unverified.find(
      (member) =>
        compareStreams(member.stream, older.stream) > 0 && stageOf(member) < stageOf(older),
    );
    if (!newer) return [];
    const state = stageOf(newer) === 0 ? "merged" : "verified";
    return {
      bugId: older.id,
      message: `The ${older.stream} fix is ${STAGES[stageOf(older)]}, but the ${newer.stream} fix is not ${state} yet. Upgrading from ${older.stream} could bring the fault back.`,
    };
  });
}

function stageOf(member: Member): number {
  if (hasShipped(member)) return 3;
  if (isFixed(member)) return 2;
  return member.status === "MODIFIED" || member.status === "ON_QA" ? 1 : 0;
}
