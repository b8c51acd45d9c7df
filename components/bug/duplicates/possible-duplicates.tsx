import type { ReactNode } from "react";
import { useBugAction } from "@/components/bug/actions/use-bug-action";
import { BugLink } from "@/components/bug/bug-link";
import { useCanEdit } from "@/components/bug/use-can-edit";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/section";
import type { Bug } from "@/contract/bug";
import { DismissButton } from "./dismiss-button";
import { Reasons } from "./reasons";
import { useSuggestions } from "./use-suggestions";

const MAX_SHOWN = 3;

/** The likelier suggestions. The duplicate dialog has the weak ones too. */
export function PossibleDuplicates({ bug }: { bug: Bug }): ReactNode {
  const canEdit = useCanEdit(bug);
  const { open } = useBugAction();
  const isOpen = bug.status !== "CLOSED";
  const { suggestions } = useSuggestions(bug.id, isOpen);
  const likely = suggestions.filter(({ strength }) => strength !== "weak").slice(0, MAX_SHOWN);
  if (!isOpen || likely.length === 0) return null;

  return (
    <Section title="Possible duplicates">
      <ul className="divide-y rounded-lg border">
        {likely.map((other) => (
          <li key={other.id} className="flex items-center gap-1 py-2 pr-2 pl-3">
            <div className="min-w-0 flex-1 pr-2">
              <BugLink bug={other} />
              <Reasons reasons={other.reasons} />
            </div>
            {canEdit && (
              <>
                <Button
                  size="sm"
                  aria-label={`Compare with bug ${other.id}`}
                  onClick={() => open("duplicate", { original: other.id })}
                >
                  Compare
                </Button>
                <DismissButton id={bug.id} otherId={other.id} />
              </>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
