import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";

/** A bordered box without padding, so that tables and lists can reach its edges. */
export function Card({ className, ...props }: ComponentProps<"div">): ReactNode {
  return <div className={cn("bg-surface min-w-0 rounded-lg border", className)} {...props} />;
}
