"use client";

import type { ReactNode } from "react";
import { useUnreadBugIds } from "./use-unread";

const HIGHEST_SHOWN = 99;

/** How many bugs have unread news. */
export function UnreadCount(): ReactNode {
  const count = useUnreadBugIds().length;
  if (count === 0) return null;
  return (
    <span className="bg-accent-soft text-accent rounded-full px-1.5 text-xs tabular-nums">
      {count > HIGHEST_SHOWN ? `${HIGHEST_SHOWN}+` : count}
      <span className="sr-only"> unread</span>
    </span>
  );
}
