import type { ReactNode } from "react";
import { cn } from "./cn";
import { formatNumber } from "./format";
import { Link } from "./link";

interface Tab {
  href: string;
  label: string;
  current: boolean;
  count?: number;
}

interface TabsProps {
  label: string;
  tabs: readonly Tab[];
  className?: string;
}

/** Tabs are links, so that every view has an address. */
export function Tabs({ label, tabs, className }: TabsProps): ReactNode {
  return (
    <nav
      aria-label={label}
      className={cn("flex gap-5 overflow-x-auto shadow-[inset_0_-1px_var(--line)]", className)}
    >
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          scroll={false}
          aria-current={tab.current ? "page" : undefined}
          className="text-muted hover:text-fg aria-[current]:border-accent aria-[current]:text-fg flex h-9 shrink-0 items-center gap-1.5 border-b-2 border-transparent font-medium -outline-offset-2"
        >
          {tab.label}
          {tab.count !== undefined && (
            <span className="text-muted text-xs tabular-nums">{formatNumber(tab.count)}</span>
          )}
        </Link>
      ))}
    </nav>
  );
}
