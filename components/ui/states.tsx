import { CircleAlert, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";
import { cn } from "./cn";

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** Says what to do next. */
  description?: ReactNode;
  action?: ReactNode;
  className?: string;
}

export function EmptyState({
  icon: Icon,
  title,
  description,
  action,
  className,
}: EmptyStateProps): ReactNode {
  return (
    <div className={cn("flex flex-col items-center px-6 py-14 text-center", className)}>
      <span className="bg-subtle text-muted mb-3 flex size-10 items-center justify-center rounded-xl border">
        <Icon className="size-5" />
      </span>
      <p className="text-base font-medium">{title}</p>
      {description && <p className="text-muted mt-1 max-w-md wrap-anywhere">{description}</p>}
      {action && <div className="mt-4 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

interface ErrorStateProps {
  title?: string;
  message: string;
  onRetry?: () => void;
}

export function ErrorState({
  title = "This could not be loaded",
  message,
  onRetry,
}: ErrorStateProps): ReactNode {
  return (
    <div role="alert">
      <EmptyState
        icon={CircleAlert}
        title={title}
        description={message}
        action={onRetry && <Button onClick={() => onRetry()}>Try again</Button>}
      />
    </div>
  );
}

function Skeleton({ className }: { className?: string }): ReactNode {
  return <div className={cn("bg-hover h-4 animate-pulse rounded", className)} />;
}

export function LoadingState({
  rows = 5,
  className,
}: {
  rows?: number;
  className?: string;
}): ReactNode {
  return (
    <div role="status" aria-label="Loading" className={cn("flex flex-col gap-4 p-4", className)}>
      {Array.from({ length: rows }, (_, row) => (
        <Skeleton key={row} className="w-11/12 even:w-2/3 nth-[3n]:w-4/5" />
      ))}
    </div>
  );
}
