import type { ReactNode } from "react";
import { RoleBadge } from "@/components/signatures/role-badge";
import { Badge } from "@/components/ui/badge";
import type { AgreeingError } from "@/contract/ranked-bug";
import { markDifferences } from "@/domain/signatures/compare-templates";
import { ErrorLines } from "./error-lines";

/** An error of the log, beside the bug's own where the two differ. */
export function AgreeingErrorLines({
  error,
  isOpen,
}: {
  error: AgreeingError;
  isOpen: boolean;
}): ReactNode {
  const { template, theirs, agreeingLines } = error;
  const comparison = theirs && !theirs.same && (
    <dl className="grid min-w-0 grid-cols-[auto_1fr] gap-x-3 gap-y-0.5">
      <Compared name="Yours" template={template} other={theirs.template} />
      <Compared name="Theirs" template={theirs.template} other={template} />
    </dl>
  );
  return (
    <ErrorLines
      error={error}
      signatureId={theirs?.id}
      agreeingLines={agreeingLines}
      isOpen={isOpen}
      title={comparison || undefined}
    >
      {theirs && (
        <>
          {theirs.common && <Badge title="Many unrelated bugs show this error">Common</Badge>}
          <RoleBadge role={theirs.role} />
        </>
      )}
    </ErrorLines>
  );
}

function Compared({
  name,
  template,
  other,
}: Record<"name" | "template" | "other", string>): ReactNode {
  return (
    <>
      <dt className="text-muted">{name}</dt>
      <dd className="min-w-0 wrap-anywhere">
        {markDifferences(template, other).map(({ text, differs }, place) =>
          differs ? (
            <mark key={place} className="font-semibold">
              {text}
            </mark>
          ) : (
            text
          ),
        )}
      </dd>
    </>
  );
}
