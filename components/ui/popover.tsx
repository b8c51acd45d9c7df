"use client";

import * as Radix from "radix-ui/popover";
import { Slot } from "radix-ui/slot";
import { type ReactElement, type ReactNode, type RefObject, useId, useRef, useState } from "react";
import { cn } from "./cn";
import { OVERLAY_STYLES } from "./control-styles";

interface PopoverProps {
  trigger: ReactElement;
  /** Names the panel for screen readers. */
  label: string;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  /** Set it for a panel that scrolls inside a dialog, which otherwise swallows the wheel. */
  modal?: boolean;
  className?: string;
  children: ReactNode;
}

/** While closed it is only its button: a bug's page has twenty, and Radix's take long to render. */
export function Popover({ trigger, open, onOpenChange, ...panel }: PopoverProps): ReactNode {
  const [openByItself, setOpenByItself] = useState(false);
  const isOpen = open ?? openByItself;
  const button = useRef<HTMLElement>(null);
  const id = useId();

  function setOpen(next: boolean): void {
    setOpenByItself(next);
    onOpenChange?.(next);
  }

  return (
    <>
      <Slot
        ref={button}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        aria-controls={isOpen ? id : undefined}
        onClick={() => setOpen(!isOpen)}
      >
        {trigger}
      </Slot>
      {isOpen && <Panel {...panel} id={id} button={button} onClose={() => setOpen(false)} />}
    </>
  );
}

interface PanelProps extends Pick<PopoverProps, "label" | "modal" | "className" | "children"> {
  id: string;
  button: RefObject<HTMLElement | null>;
  onClose: () => void;
}

function Panel({ id, button, onClose, label, modal, className, children }: PanelProps): ReactNode {
  const hasMovedOn = useRef(false);

  function handleOutside(event: Event): void {
    // The button's own click closes the panel. Were it closed here first, that would open it again.
    if (button.current?.contains(event.target as Node)) event.preventDefault();
    else hasMovedOn.current = !modal;
  }

  return (
    <Radix.Root open onOpenChange={onClose} modal={modal}>
      <Radix.Anchor virtualRef={button as RefObject<HTMLElement>} />
      <Radix.Portal>
        <Radix.Content
          id={id}
          aria-label={label}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onInteractOutside={handleOutside}
          onCloseAutoFocus={() => hasMovedOn.current || button.current?.focus()}
          className={cn(OVERLAY_STYLES, "w-72 max-w-[calc(100vw-1rem)] p-3", className)}
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
