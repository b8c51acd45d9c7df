import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/tone";
import type { HitState } from "@/domain/exposure/judge-cluster";

const STATES: Record<HitState, [label: string, tone: Tone, meaning: string]> = {
  regressed: [
    "Regression",
    "danger",
    "Seen on the version that it runs, which should hold the fix",
  ],
  affected: ["Affected", "danger", "Seen on the version that it runs"],
  exposed: ["Exposed", "warning", "The version that it runs has the bug, which was not seen on it"],
  unknown: ["Not known", "neutral", "The version that it runs may or may not have the bug"],
  fixed: ["Fixed", "success", "The version that it runs holds the fix"],
  "ruled-out": [
    "Ruled out",
    "neutral",
    "The bug is said to be of later versions, or to be no fault",
  ],
};

export function ExposureBadge({
  state,
  className,
}: {
  state: HitState;
  className?: string;
}): ReactNode {
  const [label, tone, meaning] = STATES[state];
  return (
    <Badge tone={tone} title={meaning} className={className}>
      {label}
    </Badge>
  );
}
