"use client";

import { useId, type ComponentProps, type ReactNode } from "react";
import { cn } from "./cn";
import { CONTROL_STYLES } from "./control-styles";
import { useFieldControl } from "./field";

interface InputProps extends ComponentProps<"input"> {
  /** Offered while typing; any other text is accepted too. */
  suggestions?: readonly string[];
}

export function Input({ className, suggestions, ...props }: InputProps): ReactNode {
  const listId = useId();
  return (
    <>
      <input
        {...useFieldControl()}
        {...(suggestions && { list: listId, autoComplete: "off" })}
        className={cn(CONTROL_STYLES, "h-8", className)}
        {...props}
      />
      {suggestions && (
        <datalist id={listId}>
          {suggestions.map((value) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      )}
    </>
  );
}
