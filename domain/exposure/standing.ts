import type { Resolution } from "@/domain/bugs/vocabulary";
import { type BuildRecord, findStanding } from "@/domain/releases/place-family";
import { hasShipped, type Member } from "@/domain/verdicts/family";
import { namesRelease } from "@/domain/versions/parse-build";
import { compareStreams, streamOf } from "@/domain/versions/streams";
import type { Fault } from "./fault";
import { findOrigin, isBeforeOrigin, type Origin } from "./origin";

export interface Standing {
  /** `ruled-out` is from before the fault came in, or where it turned out to be none. */
  state: "has" | "fixed" | "ruled-out" | "unknown";
  /** The member that speaks for the version. */
  member: Member;
  /** The version that a customer can install to get that member's fix. */
  installable?: string;
}

const NO_FAULT: (Resolution | null)[] = ["NOTABUG", "WORKSFORME", "INSUFFICIENT_DATA", "DUPLICATE"];

/** Whether a version has a fault: it does not hold the fix, and is not from before the fault. */
export function judgeVersion(
  fault: Fault,
  version: string,
  record: BuildRecord,
  origin: Origin = findOrigin(fault, record.lineage),
): Standing {
  const { holds, member, installable } = findStanding(fault.family, version, record);
  const speaker = { member, installable };
  const stream = streamOf(version);
  const build = record.lineage.find(version);
  if (holds) return { state: "fixed", ...speaker };
  if (!stream && !build) return { state: "unknown", ...speaker };
  if (isNoFault(speaker.member, stream) || isBeforeOrigin(version, origin, record.lineage))
    return { state: "ruled-out", ...speaker };
  // However the builds are named, a fix that waits for its release is in no released version.
  const isKnown =
    holds === false || (awaitsRelease(speaker) && (build?.released ?? namesRelease(version)));
  return { state: isKnown ? "has" : "unknown", ...speaker };
}

/** A bug that ended with its stream says nothing of later ones. */
function isNoFault({ resolution, stream: own }: Member, stream: string | null): boolean {
  return NO_FAULT.includes(resolution) || (resolution === "EOL" && compareStreams(stream, own) > 0);
}

function awaitsRelease({ member, installable }: Omit<Standing, "state">): boolean {
  return member.status !== "CLOSED" && !installable && !hasShipped(member);
}
