import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useCanEdit } from "@/components/bug/use-can-edit";
import { Button } from "@/components/ui/button";
import type { Bug } from "@/contract/bug";
import { fieldLabel } from "@/domain/bugs/fields";
import { ReportPart, type Part } from "./report-part";

/** The parts in reading order. Those on one row stand side by side where both are short. */
const ROWS: Part[][] = [
  ["steps"],
  ["actual", "expected"],
  ["workaround"],
  ["description"],
  ["environment", "reproducibility"],
  ["additionalInfo"],
  ["releaseNote"],
];

const LONGEST_BESIDE_ANOTHER = 300;
const BOX = "rounded-lg border px-3.5 pt-1.5 pb-3";
const STYLES: Partial<Record<Part, string>> = {
  actual: `${BOX} [&_h2]:text-danger`,
  expected: `${BOX} [&_h2]:text-success`,
  workaround: `${BOX} border-info/20 bg-info-soft/50`,
};

export function Report({ bug }: { bug: Bug }): ReactNode {
  const canEdit = useCanEdit(bug);
  const [edited, setEdited] = useState<Part[]>([]);
  const lengthOf = (part: Part): number => bug[part]?.length ?? 0;
  const isShown = (part: Part): boolean => lengthOf(part) > 0 || edited.includes(part);
  const missing = ROWS.flat().filter((part) => !isShown(part));

  function setEditing(part: Part, isEditing: boolean): void {
    setEdited((parts) => (isEditing ? [...parts, part] : parts.filter((other) => other !== part)));
  }

  function renderRow(row: Part[]): ReactNode {
    const parts = row.filter(isShown);
    if (parts.length === 0) return null;
    const isPair =
      parts.length > 1 && parts.every((part) => lengthOf(part) <= LONGEST_BESIDE_ANOTHER);
    return (
      <div key={row[0]} className={`grid gap-3 ${isPair ? "sm:grid-cols-2" : ""}`}>
        {parts.map((part) => (
          <ReportPart
            key={part}
            bug={bug}
            part={part}
            isEditing={edited.includes(part)}
            onEdit={(isEditing) => setEditing(part, isEditing)}
            className={STYLES[part]}
          />
        ))}
      </div>
    );
  }

  return (
    <div className="flex flex-col gap-4">
      {ROWS.map(renderRow)}
      {canEdit && missing.length > 0 && (
        <div className="-mx-2 flex flex-wrap">
          {missing.map((part) => (
            <Button
              key={part}
              size="sm"
              variant="ghost"
              aria-label={`Add: ${fieldLabel(part)}`}
              onClick={() => setEditing(part, true)}
            >
              <Plus /> {fieldLabel(part)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
