import { CircleDot, Crosshair, type LucideIcon, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/tone";
import type { SignatureRole } from "@/domain/bugs/vocabulary";

interface RoleLook {
  label: string;
  meaning: string;
  icon: LucideIcon;
  tone: Tone;
}

export const ROLE_LOOKS: Record<SignatureRole, RoleLook> = {
  cause: {
    label: "Cause",
    meaning: "Blocks a sign-off, and flags regressions",
    icon: Crosshair,
    tone: "danger",
  },
  symptom: {
    label: "Symptom",
    meaning: "Leads a diagnosis to this bug",
    icon: CircleDot,
    tone: "neutral",
  },
  noise: { label: "Noise", meaning: "Says nothing of this bug", icon: VolumeX, tone: "neutral" },
};

export function RoleBadge({ role }: { role: SignatureRole }): ReactNode {
  const { label, meaning, icon: Icon, tone } = ROLE_LOOKS[role];
  return (
    <Badge tone={tone} title={meaning}>
      <Icon /> {label}
    </Badge>
  );
}
