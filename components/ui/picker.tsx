"use client";

import { ChevronsUpDown } from "lucide-react";
import { useState, type ReactElement, type ReactNode } from "react";
import { cn } from "./cn";
import { CONTROL_STYLES } from "./control-styles";
import { useFieldControl } from "./field";
import { Popover } from "./popover";

interface PickerProps {
  /** Names the list, and the button when it is not inside a Field. */
  label: string;
  /** What the button shows. */
  chosen: ReactNode;
  /** Replaces the usual input-like button. */
  trigger?: ReactElement;
  children: (close: () => void) => ReactNode;
}

/** A button that opens a list to choose from. */
export function Picker({ label, chosen, trigger, children }: PickerProps): ReactNode {
  const [open, setOpen] = useState(false);
  const control = useFieldControl();
  const button = (
    <button
      {...control}
      type="button"
      role="combobox"
      aria-label={control.id ? undefined : label}
      className={cn(CONTROL_STYLES, "flex h-8 items-center gap-2 text-left")}
    >
      <span className="flex-1 truncate">{chosen}</span>
      <ChevronsUpDown className="text-faint size-3.5 shrink-0" />
    </button>
  );
  return (
    <Popover
      modal
      label={label}
      trigger={trigger ?? button}
      open={open}
      onOpenChange={setOpen}
      className="min-w-(--radix-popover-trigger-width) p-0"
    >
      {children(() => setOpen(false))}
    </Popover>
  );
}
