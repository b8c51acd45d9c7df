"use client";

import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";
import { CONTROL_STYLES } from "./control-styles";
import { useFieldControl } from "./field";

/** The browser's own select, restyled. Its children are `<option>`s; `className` sizes it. */
export function Select({ className, ...props }: ComponentProps<"select">): ReactNode {
  return (
    <span className={cn("relative block min-w-0", className)}>
      <select
        {...useFieldControl()}
        className={cn(CONTROL_STYLES, "h-8 appearance-none truncate pr-7")}
        {...props}
      />
      <ChevronDown className="text-faint pointer-events-none absolute top-2 right-2 size-4" />
    </span>
  );
}
