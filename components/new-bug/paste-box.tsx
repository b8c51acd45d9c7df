"use client";

import { ClipboardPaste } from "lucide-react";
import { useState, type ClipboardEvent, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Textarea } from "@/components/ui/textarea";
import { MAX_FIELD_BYTES } from "@/contract/common";
import { EXAMPLE_REPORT } from "./example-report";

interface PasteBoxProps {
  text: string;
  problem?: string;
  autoFocus: boolean;
  onChange: (text: string) => void;
  onRead: (text: string) => void;
}

/** Takes a whole report. Pasting into the empty box reads it at once; typed text waits for the button. */
export function PasteBox({ text, problem, autoFocus, onChange, onRead }: PasteBoxProps): ReactNode {
  const [error, setError] = useState<string | null>(null);

  function read(report: string): void {
    if (new Blob([report]).size <= MAX_FIELD_BYTES) return onRead(report);
    setError(
      "That is over the limit of 1 MB. Paste the report alone, and attach its logs once it is filed.",
    );
  }

  function handlePaste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const pasted = event.clipboardData.getData("text/plain");
    if (text.trim() !== "" || pasted.trim() === "") return;
    event.preventDefault();
    read(pasted);
  }

  return (
    <div className="bg-subtle relative rounded-lg border border-dashed p-3">
      <Field label="Paste a report" error={error ?? problem}>
        <Textarea
          autoFocus={autoFocus}
          mono
          value={text}
          onChange={(event) => onChange(event.target.value)}
          onPaste={handlePaste}
          placeholder="A whole page from Bugzilla, Jira, Launchpad or GitHub, or just a log. It fills the form for you to review."
          className="mt-1 max-h-48 min-h-14 placeholder:font-sans placeholder:text-sm"
        />
      </Field>
      <div className="absolute top-2 right-3">
        {text.trim() === "" ? (
          <Button size="sm" variant="ghost" onClick={() => read(EXAMPLE_REPORT)}>
            Try an example
          </Button>
        ) : (
          <Button size="sm" onClick={() => read(text)}>
            <ClipboardPaste />
            Fill the form
          </Button>
        )}
      </div>
    </div>
  );
}
