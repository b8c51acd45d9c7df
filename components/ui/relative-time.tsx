"use client";

import { useSyncExternalStore, type ReactNode } from "react";
import { formatDateTime, formatRelative } from "./format";

const TICK = 30_000;

function subscribe(notify: () => void): () => void {
  const timer = setInterval(notify, TICK);
  return () => clearInterval(timer);
}

function readClock(): number {
  return Math.floor(Date.now() / TICK) * TICK;
}

export function RelativeTime({
  date,
  className,
}: {
  date: Date | string;
  className?: string;
}): ReactNode {
  const now = useSyncExternalStore(subscribe, readClock, readClock);
  return (
    // The clock may tick between the server's render and the browser's.
    <time
      suppressHydrationWarning
      dateTime={new Date(date).toISOString()}
      title={formatDateTime(date)}
      className={className}
    >
      {formatRelative(date, now)}
    </time>
  );
}
