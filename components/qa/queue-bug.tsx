"use client";

import { useQuery } from "@tanstack/react-query";
import { type MouseEvent, type ReactNode, useState } from "react";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import { draftKeyOf } from "@/components/bug/actions/verification-draft";
import { VerifyForm } from "@/components/bug/actions/verify-form";
import { useViewer } from "@/components/people/viewer";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { isKept } from "@/components/ui/use-kept-state";
import type { Bug, SavedBug } from "@/contract/bug";
import { canVerifyBug } from "@/domain/permissions/permissions";
import { WORKFLOW } from "@/domain/workflow/workflow";
import { Briefing } from "./briefing";

interface QueueBugProps {
  id: number;
  onNext: () => void;
}

/** What a tester needs of one bug, with the form that signs it off. */
export function QueueBug({ id, onNext }: QueueBugProps): ReactNode {
  const query = useQuery(api.bugs.get.queryOptions({ input: { id } }));
  return (
    <QueryState query={query} rows={10}>
      {(bug) => (
        <article
          aria-label={`Bug ${id}`}
          onClickCapture={ignoreRepeatedClick}
          className="flex min-w-0 flex-col gap-3"
        >
          <Briefing bug={bug} />
          <SignOff bug={bug} onNext={onNext} />
        </article>
      )}
    </QueryState>
  );
}

/** A sign-off is never undone, so a double click's second half must not land on the next bug. */
function ignoreRepeatedClick(event: MouseEvent): void {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest("button"))
    event.stopPropagation();
}

function SignOff({ bug, onNext }: { bug: Bug; onNext: () => void }): ReactNode {
  const mayVerify = canVerifyBug(useViewer(), { reporterId: bug.reporter.id });
  const { verifiable } = WORKFLOW[bug.status];
  // The form stays, with what was typed, when someone else takes the bug out of QA.
  const [hasBegun, setHasBegun] = useState(verifiable || isKept(draftKeyOf(bug)));
  if (!mayVerify || !(verifiable || hasBegun)) {
    return (
      <Callout
        action={
          <Button size="sm" onClick={onNext}>
            Next bug
          </Button>
        }
      >
        {mayVerify
          ? `This bug is now “${WORKFLOW[bug.status].label}”, so there is nothing to verify.`
          : "Only QA, an admin or its reporter may verify this bug."}
      </Callout>
    );
  }
  function moveOn({ id, status, assignee }: SavedBug): void {
    toast.success(
      status === "VERIFIED"
        ? `Bug ${id} is verified.`
        : `Bug ${id} went back to ${assignee?.name ?? "triage"}.`,
    );
    setHasBegun(false);
    onNext();
  }
  return <VerifyForm bug={bug} onVerified={moveOn} onCancel={onNext} cancelLabel="Skip" />;
}
