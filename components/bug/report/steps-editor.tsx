"use client";

import { ArrowUp, Plus, X } from "lucide-react";
import { useRef, type ClipboardEvent, type KeyboardEvent, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { Button, IconButton } from "@/components/ui/button";
import { Textarea } from "@/components/ui/textarea";
import { splitSteps } from "@/domain/reports/sections/split-steps";

interface StepsEditorProps {
  steps: string[];
  onChange: (steps: string[]) => void;
  autoFocus?: boolean;
}

/** An ordered list of steps: Enter starts the next, and Backspace removes an empty one. */
export function StepsEditor({ steps: given, onChange, autoFocus }: StepsEditorProps): ReactNode {
  const steps = given.length > 0 ? given : [""];
  const list = useRef<HTMLOListElement>(null);

  function changeAndFocus(next: string[], index: number): void {
    flushSync(() => onChange(next.length > 0 ? next : [""]));
    list.current?.querySelectorAll("textarea")[Math.max(0, index)]?.focus();
  }

  const remove = (index: number): void => changeAndFocus(steps.toSpliced(index, 1), index - 1);

  function handleKeyDown(event: KeyboardEvent<HTMLTextAreaElement>, index: number): void {
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.nativeEvent.isComposing) return;
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    if (event.key === "Enter") {
      event.preventDefault();
      changeAndFocus(
        steps.toSpliced(index, 1, value.slice(0, selectionStart), value.slice(selectionEnd)),
        index + 1,
      );
    } else if (event.key === "Backspace" && value === "" && steps.length > 1) {
      event.preventDefault();
      remove(index);
    }
  }

  function handlePaste(event: ClipboardEvent<HTMLTextAreaElement>, index: number): void {
    const text = event.clipboardData.getData("text/plain");
    const { preamble, steps: pasted } = splitSteps(text);
    const isList = /^\s*(?:1[.)]|[-*] )/.test(text) && preamble === "" && pasted.length > 1;
    if (steps[index] !== "" || !isList) return;
    event.preventDefault();
    changeAndFocus(steps.toSpliced(index, 1, ...pasted), index + pasted.length - 1);
  }

  return (
    <div>
      <ol ref={list} className="flex flex-col gap-1.5">
        {steps.map((step, index) => (
          <li key={index} className="flex items-start gap-1">
            <span aria-hidden className="text-muted w-5 shrink-0 pt-1.5 text-right tabular-nums">
              {index + 1}.
            </span>
            <Textarea
              aria-label={`Step ${index + 1}`}
              rows={1}
              autoFocus={autoFocus && index === 0}
              value={step}
              placeholder={
                index === 0 ? "What you did first. Enter starts the next step." : undefined
              }
              className="max-h-40 min-h-8 resize-none"
              onChange={(event) => onChange(steps.with(index, event.target.value))}
              onKeyDown={(event) => handleKeyDown(event, index)}
              onPaste={(event) => handlePaste(event, index)}
            />
            <IconButton
              label={`Move step ${index + 1} up`}
              size="md"
              disabled={index === 0}
              onClick={() =>
                changeAndFocus(steps.toSpliced(index, 1).toSpliced(index - 1, 0, step), index - 1)
              }
            >
              <ArrowUp />
            </IconButton>
            <IconButton label={`Remove step ${index + 1}`} size="md" onClick={() => remove(index)}>
              <X />
            </IconButton>
          </li>
        ))}
      </ol>
      <Button
        size="sm"
        variant="ghost"
        className="mt-1 ml-5"
        onClick={() => changeAndFocus([...steps, ""], steps.length)}
      >
        <Plus />
        Add a step
      </Button>
    </div>
  );
}
