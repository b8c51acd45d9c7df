import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Section } from "@/components/ui/section";
import type { Diagnosed } from "./draft-bug";
import { ErrorLines } from "./error-lines";
import { FileFromDiagnosis } from "./file-from-diagnosis";
import { FoldedList } from "./folded-list";

interface UnknownErrorsProps {
  diagnosed: Diagnosed;
  /** No bug is more than possible, so filing one is the next step. */
  leads: boolean;
}

export function UnknownErrors({ diagnosed, leads }: UnknownErrorsProps): ReactNode {
  const errors = diagnosed.diagnosis.unknown;
  if (errors.length === 0) return null;
  return (
    <Section
      title="New errors"
      count={errors.length}
      description={
        errors.length > 1
          ? "No bug has these yet. The likeliest cause comes first."
          : "No bug has this one yet."
      }
    >
      <Card className="flex flex-col gap-3 p-3">
        <FoldedList items={errors} shown={leads ? 5 : 3} noun="error">
          {(error, place) => (
            <ErrorLines key={error.hash} error={error} isOpen={false}>
              <FileFromDiagnosis
                diagnosed={diagnosed}
                error={error}
                primary={leads && place === 0}
              />
            </ErrorLines>
          )}
        </FoldedList>
      </Card>
    </Section>
  );
}
