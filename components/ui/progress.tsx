import type { ReactNode } from "react";
import { cn } from "./cn";

interface ProgressProps {
  label: string;
  /** From 0 to 1; leave it out while the end is unknown. */
  value?: number;
  className?: string;
}

export function Progress({ label, value, className }: ProgressProps): ReactNode {
  const percent =
    value === undefined ? undefined : Math.round(Math.min(Math.max(value, 0), 1) * 100);
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className={cn("bg-hover h-1.5 overflow-hidden rounded-full", className)}
    >
      <div
        className={cn(
          "bg-primary h-full rounded-full transition-[width]",
          percent === undefined && "animate-pulse",
        )}
        style={{ width: `${percent ?? 100}%` }}
      />
    </div>
  );
}
