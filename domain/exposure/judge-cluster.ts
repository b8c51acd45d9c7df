import type { BuildRecord } from "@/domain/releases/place-family";
import { compareBuilds } from "@/domain/versions/compare-builds";
import { streamOf } from "@/domain/versions/streams";
import { type Fault, mayOccurOn } from "./fault";
import { findOrigin, type Origin } from "./origin";
import { judgeVersion, type Standing } from "./standing";

export const EXPOSURES = ["affected", "exposed"] as const;

/** `regressed` was seen on the version that it runs, though that should hold the fix. */
export const HIT_STATES = ["regressed", ...EXPOSURES, "unknown", "fixed", "ruled-out"] as const;
export type HitState = (typeof HIT_STATES)[number];

export function stillHas(state: HitState): boolean {
  return state === "affected" || state === "exposed";
}

export interface JudgedCluster {
  version: string | null;
  platform: string | null;
  /** The versions that it ran when the fault was seen there. Null for one that is not known. */
  hitOn: readonly (string | null)[];
}

export interface Exposure extends Partial<Omit<Standing, "state">> {
  state: HitState;
}

/** Tells how a fault bears on each cluster. Thousands of clusters share a few versions. */
export function prepareJudge(
  fault: Fault,
  record: BuildRecord,
  origin: Origin = findOrigin(fault, record.lineage),
): (cluster: JudgedCluster) => Exposure {
  const standings = new Map<string, Standing>();
  return ({ version, platform, hitOn }) => {
    const isHit = hitOn.some((seen) => areOneVersion(seen, version));
    if (version === null) return { state: isHit ? "affected" : "unknown" };
    const standing = standings.get(version) ?? judgeVersion(fault, version, record, origin);
    standings.set(version, standing);
    const { state, ...speaker } = standing;
    if (state === "fixed") return { ...speaker, state: isHit ? "regressed" : "fixed" };
    if (state === "ruled-out") return { ...speaker, state };
    if (isHit) return { ...speaker, state: "affected" };
    if (hitOn.length === 0 && !mayOccurOn(fault, platform))
      return { ...speaker, state: "ruled-out" };
    // A bug that names no version at all would otherwise expose every cluster.
    const isPlaced = origin.versions.length > 0 || speaker.member.stream === streamOf(version);
    return { ...speaker, state: state === "has" && isPlaced ? "exposed" : "unknown" };
  };
}

export function areOneVersion(one: string | null, other: string | null): boolean {
  return one === other || (one !== null && other !== null && compareBuilds(one, other) === 0);
}
