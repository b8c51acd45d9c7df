import type { Resolution, Status } from "@/domain/bugs/vocabulary";
import { SIGNED_OFF_STATUSES } from "./workflow";

export interface ResolutionRule {
  label: string;
  needs: "advisory" | "build" | "original" | "comment";
}

export const RESOLUTION_RULES: Record<Resolution, ResolutionRule> = {
  ERRATA: { label: "Shipped in an advisory", needs: "advisory" },
  CURRENTRELEASE: { label: "Fixed in the current release", needs: "build" },
  NEXTRELEASE: { label: "Fixed in the next release", needs: "build" },
  DUPLICATE: { label: "Duplicate", needs: "original" },
  NOTABUG: { label: "Not a bug", needs: "comment" },
  WONTFIX: { label: "Won't fix", needs: "comment" },
  CANTFIX: { label: "Can't fix", needs: "comment" },
  WORKSFORME: { label: "Cannot reproduce", needs: "comment" },
  INSUFFICIENT_DATA: { label: "Not enough information", needs: "comment" },
  UPSTREAM: { label: "Reported upstream", needs: "comment" },
  DEFERRED: { label: "Deferred", needs: "comment" },
  EOL: { label: "End of life", needs: "comment" },
};

export const FIXED_RESOLUTIONS: readonly Resolution[] = ["ERRATA", "CURRENTRELEASE", "NEXTRELEASE"];

export function isFixed(bug: { status: Status; resolution: Resolution | null }): boolean {
  if (SIGNED_OFF_STATUSES.includes(bug.status)) return true;
  return bug.resolution !== null && FIXED_RESOLUTIONS.includes(bug.resolution);
}
