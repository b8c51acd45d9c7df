"use client";

import { useId, type ReactNode } from "react";

interface SegmentedProps<Value extends string> {
  label: string;
  options: readonly { value: Value; label: ReactNode }[];
  value: Value | null;
  onChange: (value: Value) => void;
}

/** A choice among a few options that are all in view: one click, where a menu takes two. */
export function Segmented<Value extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentedProps<Value>): ReactNode {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className="bg-hover inline-flex w-fit shrink-0 rounded-md p-0.5"
    >
      {options.map((option) => (
        <label
          key={option.value}
          className="text-muted outline-accent hover:text-fg has-checked:bg-surface has-checked:text-fg relative flex h-6 items-center gap-1.5 rounded px-2.5 text-xs font-medium whitespace-nowrap has-checked:shadow-xs has-focus-visible:outline-2 [&_svg]:size-3.5"
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            className="absolute inset-0 z-1 cursor-pointer appearance-none outline-none"
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
