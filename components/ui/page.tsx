import { ChevronRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";
import { Link } from "./link";

interface PageHeaderProps {
  title: ReactNode;
  description?: ReactNode;
  /** The page above this one. */
  parent?: { href: string; label: string };
  actions?: ReactNode;
}

/** The bar across the top of a page, with its only `h1`. */
export function PageHeader({ title, description, parent, actions }: PageHeaderProps): ReactNode {
  return (
    <header className="flex min-h-12 flex-wrap items-center gap-x-3 gap-y-1 border-b px-4 py-1.5 md:px-6">
      <div className="flex min-h-9 min-w-0 items-center gap-1.5 text-base">
        {parent && (
          <>
            <Link href={parent.href} className="text-muted hover:text-fg shrink-0">
              {parent.label}
            </Link>
            <ChevronRight className="text-faint size-3.5 shrink-0" />
          </>
        )}
        <h1 className="truncate font-semibold">{title}</h1>
      </div>
      {description && (
        <p className="text-muted min-w-0 max-md:order-last max-md:w-full">{description}</p>
      )}
      {actions && <div className="ml-auto flex flex-wrap items-center gap-2">{actions}</div>}
    </header>
  );
}

const WIDTHS = { narrow: "max-w-3xl", wide: "max-w-6xl", full: "" };

/** The padded column under a PageHeader; it spaces its children evenly. */
export function PageBody({
  width = "wide",
  className,
  ...props
}: ComponentProps<"div"> & { width?: keyof typeof WIDTHS }): ReactNode {
  return (
    <div
      className={cn("mx-auto flex w-full flex-col gap-6 p-4 md:p-6", WIDTHS[width], className)}
      {...props}
    />
  );
}
