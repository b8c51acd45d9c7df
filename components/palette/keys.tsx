import type { ReactNode } from "react";
import { Kbd } from "@/components/ui/kbd";

/** A shortcut's keys as they are labelled on this computer. Shown only after the page has started. */
export function Keys({ keys }: { keys: string }): ReactNode {
  const names: Record<string, string> = {
    mod: /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl",
    Escape: "Esc",
  };
  return (
    <span className="flex shrink-0 gap-1">
      {keys.split(/[ +]/).map((key, place) => (
        <Kbd key={place}>{names[key] ?? key}</Kbd>
      ))}
    </span>
  );
}
