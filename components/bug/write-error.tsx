import type { ReactNode } from "react";
import { ApiError } from "@/components/api/api-error";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { fieldLabel } from "@/domain/bugs/fields";
import { readConflict } from "./read-conflict";
import { ValueComparison } from "./value-comparison";

interface WriteErrorProps {
  error: Error | null;
  onKeepTheirs: () => void;
  /** Leave it out inside a form, which is then submitted again as it stands. */
  onKeepMine?: () => void;
  className?: string;
}

/** Why a change to a bug was not saved. For an edit conflict it shows both values. */
export function WriteError({
  error,
  onKeepTheirs,
  onKeepMine,
  className,
}: WriteErrorProps): ReactNode {
  const conflict = error && readConflict(error);
  if (!conflict) return <ApiError error={error} className={className} />;
  return (
    <Callout
      role="alert"
      tone="warning"
      title="Someone else changed this meanwhile"
      className={className}
    >
      <div className="mt-2 flex flex-col gap-2">
        {conflict.conflicts.map(({ field, theirs, yours, by }) => (
          <ValueComparison
            key={field}
            field={field}
            sides={[
              { title: `${fieldLabel(field)}, from ${by}`, value: theirs },
              { title: "Yours, not saved yet", value: yours },
            ]}
          />
        ))}
        <div className="flex gap-2">
          <Button size="sm" onClick={onKeepTheirs}>
            Keep theirs
          </Button>
          <Button size="sm" type={onKeepMine ? "button" : "submit"} onClick={onKeepMine}>
            Save mine
          </Button>
        </div>
      </div>
    </Callout>
  );
}
