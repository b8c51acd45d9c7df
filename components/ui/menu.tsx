"use client";

import { Check } from "lucide-react";
import * as Radix from "radix-ui/dropdown-menu";
import { type ComponentProps, type ReactElement, type ReactNode, useState } from "react";
import { cn } from "./cn";
import { OPTION_STYLES, OVERLAY_STYLES } from "./control-styles";
import { Link } from "./link";

const ITEM_STYLES = `${OPTION_STYLES} data-disabled:cursor-default data-disabled:opacity-50 data-highlighted:bg-hover [&>svg]:text-muted`;

export function Menu({
  trigger,
  className,
  ...props
}: ComponentProps<typeof Radix.Content> & { trigger: ReactElement }): ReactNode {
  const [container, setContainer] = useState<Element | null>(null);
  // Screen readers find their way by landmarks, but an open dialog hides the page's.
  function place(open: boolean): void {
    if (open)
      setContainer(document.querySelector("[role=dialog]") ? null : document.querySelector("main"));
  }
  return (
    <Radix.Root modal={false} onOpenChange={place}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal container={container}>
        <Radix.Content
          align="end"
          sideOffset={4}
          collisionPadding={8}
          className={cn(
            OVERLAY_STYLES,
            "max-h-(--radix-dropdown-menu-content-available-height) min-w-48 overflow-y-auto p-1",
            className,
          )}
          {...props}
        />
      </Radix.Portal>
    </Radix.Root>
  );
}

interface MenuItemProps extends ComponentProps<typeof Radix.Item> {
  danger?: boolean;
}

export function MenuItem({ danger, className, ...props }: MenuItemProps): ReactNode {
  return (
    <Radix.Item
      className={cn(ITEM_STYLES, danger && "text-danger [&>svg]:text-danger", className)}
      {...props}
    />
  );
}

export function MenuLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <MenuItem asChild>
      <Link href={href}>{children}</Link>
    </MenuItem>
  );
}

export function MenuCheckItem({
  children,
  ...props
}: ComponentProps<typeof Radix.CheckboxItem>): ReactNode {
  return (
    <Radix.CheckboxItem className={ITEM_STYLES} {...props}>
      {children}
      <Radix.ItemIndicator className="ml-auto">
        <Check />
      </Radix.ItemIndicator>
    </Radix.CheckboxItem>
  );
}

export function MenuLabel({ children }: { children: ReactNode }): ReactNode {
  return (
    <Radix.Label className="text-muted px-2 py-1.5 text-xs font-medium">{children}</Radix.Label>
  );
}

export function MenuSeparator(): ReactNode {
  return <Radix.Separator className="bg-line -mx-1 my-1 h-px" />;
}
