"use client";

import * as Radix from "radix-ui/popover";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { cn } from "./cn";
import { OVERLAY_STYLES } from "./control-styles";

interface PopoverProps extends ComponentProps<typeof Radix.Content> {
  trigger: ReactElement;
  /** Names the panel for screen readers. */
  label: string;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  /** Set it for a panel that scrolls inside a dialog, which otherwise swallows the wheel. */
  modal?: boolean;
}

export function Popover({
  trigger,
  label,
  open,
  onOpenChange,
  modal,
  className,
  ...props
}: PopoverProps): ReactNode {
  return (
    <Radix.Root open={open} onOpenChange={onOpenChange} modal={modal}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          aria-label={label}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          className={cn(OVERLAY_STYLES, "w-72 max-w-[calc(100vw-1rem)] p-3", className)}
          {...props}
        />
      </Radix.Portal>
    </Radix.Root>
  );
}
