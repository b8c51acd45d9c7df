import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";
import { formatNumber } from "./format";

interface SectionProps extends Omit<ComponentProps<"section">, "title"> {
  title: string;
  count?: number;
  description?: ReactNode;
  actions?: ReactNode;
}

/** A titled part of a page. */
export function Section({
  title,
  count,
  description,
  actions,
  className,
  children,
  ...props
}: SectionProps): ReactNode {
  return (
    <section aria-label={title} className={cn("flex min-w-0 flex-col gap-2", className)} {...props}>
      <div>
        <div className="flex min-h-7 flex-wrap items-center gap-x-2">
          <h2 className="font-semibold">{title}</h2>
          {count !== undefined && (
            <span className="text-muted tabular-nums">{formatNumber(count)}</span>
          )}
          {actions && <div className="ml-auto flex flex-wrap items-center gap-1.5">{actions}</div>}
        </div>
        {description && <p className="text-muted">{description}</p>}
      </div>
      {children}
    </section>
  );
}
