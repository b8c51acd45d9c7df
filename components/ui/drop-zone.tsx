"use client";

import { Upload } from "lucide-react";
import { useState, type ChangeEvent, type DragEvent, type ReactNode } from "react";
import { cn } from "./cn";

interface DropZoneProps {
  /** Such as "Drop logs here, or choose files". */
  label: string;
  hint?: string;
  onFiles: (files: File[]) => void;
  multiple?: boolean;
  accept?: string;
  disabled?: boolean;
  /** One line high. */
  compact?: boolean;
  className?: string;
}

export function DropZone(props: DropZoneProps): ReactNode {
  const { label, hint, onFiles, multiple = true, accept, disabled, compact, className } = props;
  const [isOver, setIsOver] = useState(false);

  function take(files: FileList | null): void {
    const taken = Array.from(files ?? []).slice(0, multiple ? undefined : 1);
    if (taken.length > 0 && !disabled) onFiles(taken);
  }

  function handleDrag(event: DragEvent): void {
    event.preventDefault();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files);
  }

  function handleChange({ target }: ChangeEvent<HTMLInputElement>): void {
    take(target.files);
    // Otherwise choosing the same file again would raise no event.
    target.value = "";
  }

  return (
    <label
      onDragOver={handleDrag}
      onDragLeave={handleDrag}
      onDrop={handleDrag}
      className={cn(
        "border-line-strong outline-accent hover:bg-subtle relative flex cursor-pointer items-center justify-center rounded-lg border border-dashed text-center transition-colors has-focus-visible:outline-2 has-disabled:cursor-default has-disabled:opacity-60",
        compact ? "flex-wrap gap-x-2 px-3 py-2" : "flex-col gap-1 px-6 py-8",
        isOver && "border-accent bg-accent-soft",
        className,
      )}
    >
      <Upload className={cn("text-faint", compact ? "size-4" : "mb-1 size-5")} />
      <span className="font-medium">{label}</span>
      {hint && <span className="text-muted text-xs">{hint}</span>}
      <input
        type="file"
        className="sr-only"
        multiple={multiple}
        accept={accept}
        disabled={disabled}
        onChange={handleChange}
      />
    </label>
  );
}
