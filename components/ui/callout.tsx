import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "./cn";
import { TONE_FILL, TONE_TEXT, type Tone } from "./tone";

const ICONS: Partial<Record<Tone, LucideIcon>> = {
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

interface CalloutProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: ReactNode;
  action?: ReactNode;
  /** Set it on a callout that appears in answer to an action, so that it is read out. */
  role?: "alert" | "status";
  className?: string;
  children?: ReactNode;
}

export function Callout({
  tone = "info",
  icon,
  title,
  action,
  role,
  className,
  children,
}: CalloutProps): ReactNode {
  const Icon = icon ?? ICONS[tone] ?? Info;
  return (
    <div
      role={role}
      className={cn(
        "flex flex-wrap items-start gap-x-2.5 gap-y-2 rounded-lg border px-3 py-2.5",
        TONE_FILL[tone],
        className,
      )}
    >
      <Icon className={cn("mt-0.5 size-4 shrink-0", TONE_TEXT[tone])} />
      <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
        {title && <p className="font-medium">{title}</p>}
        {children}
      </div>
      {action && <div className="-my-1 ml-auto flex shrink-0 items-center gap-1.5">{action}</div>}
    </div>
  );
}
