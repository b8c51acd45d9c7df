import type { ReactNode } from "react";

/** Why a bug is suggested. Each reason is cut short by itself, so that a long one hides no other. */
export function Reasons({ reasons }: { reasons: string[] }): ReactNode {
  return (
    <span className="text-muted mt-0.5 flex flex-wrap gap-1 text-xs">
      {reasons.map((reason) => (
        <span
          key={reason}
          title={reason}
          className="bg-hover max-w-full truncate rounded px-1.5 py-px sm:max-w-md"
        >
          {reason}
        </span>
      ))}
    </span>
  );
}
