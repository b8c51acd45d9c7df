import type { ReactNode } from "react";
import { StatusIcon } from "@/components/bug-labels/status-badge";
import { Template } from "@/components/text/template";
import type { Cause } from "@/contract/deployments";

/** A cause in one line: its bug, or else its error. */
export function CauseTitle({ cause }: { cause: Pick<Cause, "bug" | "signature"> }): ReactNode {
  const { bug, signature } = cause;
  if (bug) {
    return (
      <span className="flex min-w-0 items-center gap-1.5">
        <StatusIcon status={bug.status} resolution={bug.resolution} />
        <span className="text-muted tabular-nums">#{bug.id}</span>{" "}
        <span className="line-clamp-2 wrap-anywhere sm:line-clamp-1">{bug.summary}</span>
      </span>
    );
  }
  if (!signature) return <span className="text-muted">No error says why</span>;
  return <Template text={signature.template} className="line-clamp-2" />;
}
