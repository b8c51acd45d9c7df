import type { ReactNode } from "react";
import { CopyButton } from "@/components/ui/copy-button";

/** A value to be copied elsewhere. One click selects all of it, for browsers that refuse to copy. */
export function CopyBox({ label, value }: { label: string; value: string }): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className="bg-subtle flex items-center gap-2 rounded-md border py-1 pr-1 pl-2.5"
    >
      <code className="min-w-0 flex-1 font-mono text-xs break-all select-all">{value}</code>
      <CopyButton text={value} />
    </div>
  );
}
