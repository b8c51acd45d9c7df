"use client";

import { X } from "lucide-react";
import * as Radix from "radix-ui/dialog";
import { useRef, useState, type ComponentProps, type ReactNode } from "react";
import { IconButton } from "./button";
import { cn } from "./cn";
import { OVERLAY_STYLES } from "./control-styles";
import { useUnsavedWarning } from "./use-unsaved-warning";

const WIDTHS = { sm: "max-w-md", md: "max-w-xl", lg: "max-w-3xl", xl: "max-w-5xl" };

/** What gets the focus back. A menu's item is gone by then, so its menu's button stands in. */
function findOpener(): Element | null {
  if (typeof document === "undefined") return null;
  const menuButtonId = document.activeElement
    ?.closest("[role=menu]")
    ?.getAttribute("aria-labelledby");
  return menuButtonId ? document.getElementById(menuButtonId) : document.activeElement;
}

interface DialogProps {
  title: ReactNode;
  description?: ReactNode;
  size?: keyof typeof WIDTHS;
  /** It shows something that cannot be had again, so a stray click does not close it. */
  isPrecious?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered: `{open && <Dialog …/>}`. */
export function Dialog({
  title,
  description,
  size = "md",
  isPrecious,
  onClose,
  children,
}: DialogProps): ReactNode {
  const [opener] = useState(findOpener);
  const [hasInput, setHasInput] = useState(false);
  const [holdsText, setHoldsText] = useState(false);
  const content = useRef<HTMLDivElement>(null);
  useUnsavedWarning(holdsText);

  function noteInput(): void {
    const boxes = [...(content.current?.querySelectorAll("textarea") ?? [])];
    setHasInput(true);
    setHoldsText(boxes.some(({ value }) => value.trim()));
  }

  function dismiss(): void {
    const isStillThere = holdsText && content.current?.querySelector("textarea");
    if (!isStillThere || window.confirm("Discard what you typed?")) onClose();
  }

  function restoreFocus(event: Event): void {
    event.preventDefault();
    // What it did may have put the focus somewhere better.
    if (document.activeElement !== document.body) return;
    // Its opener may have gone with what it did, or the address may have opened it.
    const isThere = opener instanceof HTMLElement && opener.isConnected && opener !== document.body;
    if (isThere) opener.focus();
    else document.querySelector("main")?.focus({ preventScroll: true });
  }

  return (
    <Radix.Root open onOpenChange={dismiss}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 flex items-start justify-center overflow-y-auto bg-black/45 p-3 sm:py-[8dvh]">
          <Radix.Content
            {...(description ? {} : { "aria-describedby": undefined })}
            ref={content}
            onCloseAutoFocus={restoreFocus}
            onInput={noteInput}
            // A stray click must not throw away what was typed.
            onInteractOutside={(event) => (hasInput || isPrecious) && event.preventDefault()}
            className={cn(OVERLAY_STYLES, "relative w-full min-w-0 rounded-xl p-5", WIDTHS[size])}
          >
            <div className="mb-4 pr-8">
              <Radix.Title className="text-lg font-semibold wrap-anywhere">{title}</Radix.Title>
              {description && (
                <Radix.Description className="text-muted mt-1 wrap-anywhere">
                  {description}
                </Radix.Description>
              )}
            </div>
            {children}
            <IconButton label="Dismiss" onClick={dismiss} className="absolute top-4 right-4">
              <X />
            </IconButton>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function DialogFooter({ className, ...props }: ComponentProps<"div">): ReactNode {
  return (
    <div
      className={cn("mt-5 flex flex-wrap items-center justify-end gap-2", className)}
      {...props}
    />
  );
}
