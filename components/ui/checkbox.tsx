import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";

interface ToggleProps extends ComponentProps<"input"> {
  /** Without one, give an `aria-label`. */
  label?: ReactNode;
  hint?: ReactNode;
}

function Toggle({
  label,
  hint,
  className,
  look,
  ...props
}: ToggleProps & { look: string }): ReactNode {
  const styles = cn("shrink-0 cursor-pointer disabled:cursor-default disabled:opacity-50", look);
  if (!label) return <input className={cn(styles, "align-middle", className)} {...props} />;
  return (
    <label className={cn("flex cursor-pointer items-start gap-2", className)}>
      <input className={cn(styles, "mt-0.5")} {...props} />
      <span className="min-w-0">
        {label}
        {hint && <span className="text-muted block text-xs">{hint}</span>}
      </span>
    </label>
  );
}

export function Checkbox(props: ToggleProps): ReactNode {
  return <Toggle type="checkbox" look="size-4 accent-primary" {...props} />;
}

export function Radio(props: ToggleProps): ReactNode {
  return <Toggle type="radio" look="size-4 accent-primary" {...props} />;
}

/** A checkbox for a setting that takes effect at once. */
export function Switch(props: ToggleProps): ReactNode {
  return (
    <Toggle
      type="checkbox"
      role="switch"
      look="h-4 w-7 appearance-none rounded-full bg-faint p-0.5 transition-colors before:block before:size-3 before:rounded-full before:bg-white before:transition-transform checked:bg-primary checked:before:translate-x-3"
      {...props}
    />
  );
}
