"use client";

import { ChevronsUpDown } from "lucide-react";
import { useState, type ComponentProps, type ReactElement, type ReactNode } from "react";
import { cn } from "./cn";
import { CONTROL_STYLES } from "./control-styles";
import { useFieldControl } from "./field";
import { OptionList, type OptionListProps } from "./option-list";
import { Popover } from "./popover";

/** The input-like button that opens a list. `label` names it when it is not inside a Field. */
export function ComboboxButton({
  label,
  className,
  children,
  ...props
}: ComponentProps<"button"> & { label: string }): ReactNode {
  const control = useFieldControl();
  return (
    <button
      {...props}
      {...control}
      type="button"
      role="combobox"
      aria-label={control.id ? undefined : label}
      className={cn(CONTROL_STYLES, "flex h-8 items-center gap-2 text-left", className)}
    >
      <span className="flex-1 truncate">{children}</span>
      <ChevronsUpDown className="text-faint size-3.5 shrink-0" />
    </button>
  );
}

interface ComboboxProps extends OptionListProps {
  placeholder?: string;
  /** Replaces the usual input-like button. */
  trigger?: ReactElement;
  disabled?: boolean;
  className?: string;
}

/** Picks from a searchable list. With an array for `value` it stays open, to pick several. */
export function Combobox({
  placeholder = "Choose…",
  trigger,
  disabled,
  className,
  onSelect,
  ...list
}: ComboboxProps): ReactNode {
  const [open, setOpen] = useState(false);
  const text = [list.value ?? []]
    .flat()
    .map((value) => list.options.find((option) => option.value === value)?.label ?? value)
    .join(", ");

  function handleOpenChange(next: boolean): void {
    setOpen(next);
    if (next) list.onSearch?.("");
  }

  function handleSelect(value: string): void {
    if (!Array.isArray(list.value)) setOpen(false);
    onSelect(value);
  }

  const button = (
    <ComboboxButton label={list.label} disabled={disabled} className={className}>
      {text || <span className="text-muted">{placeholder}</span>}
    </ComboboxButton>
  );

  return (
    <Popover
      modal
      label={list.label}
      trigger={trigger ?? button}
      open={open}
      onOpenChange={handleOpenChange}
      className="min-w-(--radix-popover-trigger-width) p-0"
    >
      <OptionList {...list} onSelect={handleSelect} />
    </Popover>
  );
}
