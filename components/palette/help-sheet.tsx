"use client";

import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { useShortcutList } from "@/components/ui/use-shortcut";
import { Keys } from "./keys";

export function HelpSheet({ onClose }: { onClose: () => void }): ReactNode {
  const shortcuts = useShortcutList().filter(({ label }) => label);
  const groups = [...new Set(shortcuts.map(({ group }) => group))];
  return (
    <Dialog
      size="lg"
      title="Keyboard shortcuts"
      description="Those that work on this page."
      onClose={onClose}
    >
      <div className="gap-10 sm:columns-2">
        {groups.map((group) => (
          <div key={group} className="mb-4 break-inside-avoid">
            <h3 className="mb-1 font-semibold">{group}</h3>
            <dl>
              {shortcuts
                .filter((shortcut) => shortcut.group === group)
                .map(({ keys, label }) => (
                  <div key={keys} className="flex h-7 items-center justify-between gap-4">
                    <dt>{label}</dt>
                    <dd>
                      <Keys keys={keys} />
                    </dd>
                  </div>
                ))}
            </dl>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
