"use client";

import type { ComponentProps, ReactNode, SyntheticEvent } from "react";
import { cn } from "./cn";

interface FormProps extends Omit<ComponentProps<"form">, "onSubmit"> {
  onSubmit: () => void;
  /** While it is set, submitting again does nothing. */
  pending?: boolean;
}

/** A column of fields that is saved through the API rather than by loading a page. */
export function Form({ onSubmit, pending, className, ...props }: FormProps): ReactNode {
  function handleSubmit(event: SyntheticEvent): void {
    event.preventDefault();
    // React carries events out of a dialog to a form around the button that opened it.
    event.stopPropagation();
    if (!pending) onSubmit();
  }
  return (
    <form onSubmit={handleSubmit} className={cn("flex flex-col gap-4", className)} {...props} />
  );
}
