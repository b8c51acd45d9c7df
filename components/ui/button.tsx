import { cva, type VariantProps } from "class-variance-authority";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";
import { Link, type LinkProps } from "./link";
import { Spinner } from "./spinner";

export const buttonStyles = cva(
  "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md border font-medium whitespace-nowrap transition-colors select-none disabled:opacity-50 aria-disabled:cursor-progress aria-disabled:opacity-60 [&_svg]:shrink-0",
  {
    variants: {
      variant: {
        primary:
          "border-transparent bg-primary text-white shadow-xs not-disabled:hover:bg-primary-hover",
        secondary: "border-line-strong bg-raised text-fg shadow-xs not-disabled:hover:bg-hover",
        ghost:
          "border-transparent text-muted not-disabled:hover:bg-hover not-disabled:hover:text-fg",
        danger: "border-danger/30 bg-danger-soft text-danger not-disabled:hover:border-danger",
      },
      size: {
        sm: "h-7 px-2 text-xs [&_svg]:size-3.5",
        md: "h-8 px-3 text-sm [&_svg]:size-4",
        lg: "h-10 px-4 text-base [&_svg]:size-4",
      },
    },
    defaultVariants: { variant: "secondary", size: "md" },
  },
);

type ButtonLook = VariantProps<typeof buttonStyles>;

export interface ButtonProps extends ComponentProps<"button">, ButtonLook {
  /** Shows a spinner and refuses further clicks. Unlike `disabled`, it keeps the focus. */
  loading?: boolean;
}

export function Button({
  variant,
  size,
  loading = false,
  onClick,
  className,
  children,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-disabled={loading || undefined}
      onClick={loading ? (event) => event.preventDefault() : onClick}
      className={cn(buttonStyles({ variant, size }), loading && "[&>svg+svg]:hidden", className)}
      {...props}
    >
      {loading && <Spinner />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant,
  size,
  className,
  ...props
}: LinkProps & ButtonLook): ReactNode {
  return <Link className={cn(buttonStyles({ variant, size }), className)} {...props} />;
}

/** A square button whose only child is an icon; `label` names it for everyone. */
export function IconButton({
  label,
  variant = "ghost",
  size = "sm",
  className,
  ...props
}: ButtonProps & { label: string }): ReactNode {
  return (
    <Button
      aria-label={label}
      title={label}
      variant={variant}
      size={size}
      className={cn("aspect-square px-0", className)}
      {...props}
    />
  );
}
