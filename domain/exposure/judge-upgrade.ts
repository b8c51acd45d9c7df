import type { BuildRecord } from "@/domain/releases/place-family";
import { oneForEachStream } from "@/domain/verdicts/family";
import { streamOf } from "@/domain/versions/streams";
import type { Fault } from "./fault";
import { findOrigin, type Origin } from "./origin";
import { judgeVersion, type Standing } from "./standing";

/** The most pressing first. */
export const UPGRADE_EFFECTS = ["lost", "risks", "gained", "uncertain"] as const;
export type UpgradeEffect = (typeof UPGRADE_EFFECTS)[number];

export interface UpgradeFinding {
  effect: UpgradeEffect;
  /** The member for the second version's stream, else the newest. */
  bugId: number;
  origin: Origin;
  /** The version that a customer can install to get the fix, from the second one's stream on. */
  installable: string | null;
}

/** What going from one version to another changes about a fault. Null if nothing. */
export function judgeUpgrade(
  fault: Fault,
  { from, to }: { from: string; to: string },
  record: BuildRecord,
): UpgradeFinding | null {
  const origin = findOrigin(fault, record.lineage);
  const before = judgeVersion(fault, from, record, origin);
  const after = judgeVersion(fault, to, record, origin);
  const effect = from === to ? null : nameEffect(before, after);
  if (!effect) return null;
  const members = oneForEachStream(fault.family);
  const member = members.find(({ stream }) => stream === streamOf(to)) ?? members[0];
  const bugId = (member ?? after.member).id;
  return { effect, bugId, origin, installable: after.installable ?? null };
}

function nameEffect({ state: before }: Standing, { state: after }: Standing): UpgradeEffect | null {
  if (after === "has" && before === "fixed") return "lost";
  if (after === "has" && before === "ruled-out") return "risks";
  if (after === "fixed" && before === "has") return "gained";
  return before === "unknown" || after === "unknown" ? "uncertain" : null;
}
