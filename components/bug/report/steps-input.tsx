import { ArrowUp, Plus, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { Textarea } from "@/components/ui/textarea";

interface StepsInputProps {
  steps: string[];
  onChange: (steps: string[]) => void;
  autoFocus?: boolean;
}

/** A box for each step, since a step may hold several lines of commands. */
export function StepsInput({ steps, onChange, autoFocus }: StepsInputProps): ReactNode {
  const [focusedAtMount, setFocusedAtMount] = useState(autoFocus ? 0 : null);

  function add(): void {
    setFocusedAtMount(steps.length);
    onChange([...steps, ""]);
  }

  return (
    <div className="flex flex-col items-start gap-1.5">
      <ol className="flex w-full flex-col gap-1.5">
        {steps.map((step, index) => (
          <li key={index} className="flex items-start gap-1">
            <span className="text-muted w-5 shrink-0 pt-1.5 tabular-nums">{index + 1}.</span>
            <Textarea
              rows={1}
              aria-label={`Step ${index + 1}`}
              autoFocus={index === focusedAtMount}
              value={step}
              onChange={(event) => onChange(steps.with(index, event.target.value))}
              className="min-h-8 resize-none"
            />
            <IconButton
              size="md"
              label={`Move step ${index + 1} up`}
              disabled={index === 0}
              onClick={() => onChange(steps.toSpliced(index, 1).toSpliced(index - 1, 0, step))}
            >
              <ArrowUp />
            </IconButton>
            <IconButton
              size="md"
              label={`Remove step ${index + 1}`}
              onClick={() => onChange(steps.toSpliced(index, 1))}
            >
              <X />
            </IconButton>
          </li>
        ))}
      </ol>
      <Button size="sm" variant="ghost" className="ml-6" onClick={add}>
        <Plus /> Add a step
      </Button>
    </div>
  );
}
