import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/tone";
import type { ImportRun, ImportState } from "@/contract/imports";

const STATES: Record<ImportState, { label: string; tone: Tone }> = {
  uploading: { label: "Upload unfinished", tone: "neutral" },
  checking: { label: "Checking", tone: "info" },
  previewed: { label: "Not started", tone: "warning" },
  running: { label: "Importing", tone: "info" },
  done: { label: "Done", tone: "success" },
  failed: { label: "Refused", tone: "danger" },
  cancelled: { label: "Cancelled", tone: "neutral" },
};

export function RunStateBadge({ state }: { state: ImportState }): ReactNode {
  return <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>;
}

export function isWorking(run: ImportRun): boolean {
  return run.state === "checking" || run.state === "running";
}

export function nameRun({ id, files: [first, ...others] }: ImportRun): string {
  if (!first) return `Import ${id}`;
  return others.length ? `${first.name} and ${others.length} more` : first.name;
}
