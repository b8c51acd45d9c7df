import {
  CircleCheck,
  CircleDashed,
  CircleSlash,
  FlaskConical,
  type LucideIcon,
  Package,
} from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/tone";
import { ADVISORY_WORKFLOW } from "@/domain/advisories/advisory-workflow";
import type { AdvisoryState } from "@/domain/bugs/vocabulary";

const LOOKS: Record<AdvisoryState, { icon: LucideIcon; tone: Tone }> = {
  draft: { icon: CircleDashed, tone: "neutral" },
  qa: { icon: FlaskConical, tone: "accent" },
  ready: { icon: Package, tone: "info" },
  shipped: { icon: CircleCheck, tone: "success" },
  dropped: { icon: CircleSlash, tone: "neutral" },
};

export function AdvisoryStateBadge({ state }: { state: AdvisoryState }): ReactNode {
  const { icon: Icon, tone } = LOOKS[state];
  return (
    <Badge tone={tone}>
      <Icon /> {ADVISORY_WORKFLOW[state].label}
    </Badge>
  );
}
