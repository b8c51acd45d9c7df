import { ArrowDown, ArrowUp } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";

/** Holds a plain `thead` and `tbody`, and scrolls sideways when the screen is too narrow. */
export function Table({
  label,
  className,
  ...props
}: ComponentProps<"table"> & { label: string }): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className="relative overflow-x-auto rounded-[inherit] -outline-offset-2"
    >
      <table
        aria-label={label}
        className={cn("w-full border-collapse text-left", className)}
        {...props}
      />
    </div>
  );
}

/** A body row. `data-active` marks the one under the keyboard's cursor. */
export function Tr({ className, ...props }: ComponentProps<"tr">): ReactNode {
  return (
    <tr
      className={cn("hover:bg-subtle data-[active=true]:bg-accent-soft border-t", className)}
      {...props}
    />
  );
}

interface ThProps extends ComponentProps<"th"> {
  sorted?: "ascending" | "descending";
  onSort?: () => void;
}

export function Th({ sorted, onSort, className, children, ...props }: ThProps): ReactNode {
  const Arrow = sorted === "ascending" ? ArrowUp : ArrowDown;
  return (
    <th
      scope="col"
      aria-sort={sorted}
      className={cn("text-muted h-8 px-3 text-xs font-medium whitespace-nowrap", className)}
      {...props}
    >
      {onSort ? (
        <button
          type="button"
          onClick={onSort}
          className="hover:text-fg inline-flex h-6 items-center gap-1"
        >
          {children}
          {sorted && <Arrow className="size-3" />}
        </button>
      ) : (
        children
      )}
    </th>
  );
}

export function Td({ className, ...props }: ComponentProps<"td">): ReactNode {
  return <td className={cn("h-9 px-3 py-1.5", className)} {...props} />;
}
