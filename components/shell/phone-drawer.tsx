"use client";

import { Menu as MenuIcon } from "lucide-react";
import * as Radix from "radix-ui/dialog";
import { useState, type MouseEvent, type ReactNode } from "react";
import { IconButton } from "@/components/ui/button";

export function PhoneDrawer({ children }: { children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);

  function closeAfterLink({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest("a")) setOpen(false);
  }

  return (
    <Radix.Root open={open} onOpenChange={setOpen}>
      <Radix.Trigger asChild>
        <IconButton label="Open the menu" size="lg">
          <MenuIcon />
        </IconButton>
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 bg-black/45" />
        <Radix.Content
          aria-describedby={undefined}
          onClick={closeAfterLink}
          className="bg-canvas shadow-overlay fixed inset-y-0 left-0 z-50 w-72 border-r outline-none"
        >
          <Radix.Title className="sr-only">Menu</Radix.Title>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
