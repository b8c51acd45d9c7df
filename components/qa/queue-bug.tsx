"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import { VerifyForm } from "@/components/bug/actions/verify-form";
import { PersonLabel } from "@/components/bug/person-label";
import { Severity } from "@/components/bug/severity-icon";
import { RichText } from "@/components/bug/text/rich-text";
import { useViewer } from "@/components/shell/viewer";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Link } from "@/components/ui/link";
import type { Bug, SavedBug } from "@/contract/bug";
import { canVerifyBug } from "@/domain/permissions/permissions";
import { WORKFLOW } from "@/domain/workflow/workflow";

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
        <article aria-label={`Bug ${id}`} className="flex min-w-0 flex-col gap-4">
          <Briefing bug={bug} />
          <SignOff bug={bug} onNext={onNext} />
        </article>
      )}
    </QueryState>
  );
}

function Briefing({ bug }: { bug: Bug }): ReactNode {
  const outcomes = Object.entries({ "Before the fix": bug.actual, "Expected now": bug.expected });
  const lastFailure = bug.failedQa && bug.verifications.findLast(({ result }) => result === "fail");
  return (
    <>
      <header>
        <h2 className="text-lg font-semibold wrap-anywhere">
          <Link href={`/bugs/${bug.id}`} className="underline-offset-2 hover:underline">
            <span className="text-muted font-normal">#{bug.id}</span> {bug.summary}
          </Link>
        </h2>
        <p className="text-muted mt-1.5 flex flex-wrap items-center gap-x-4 gap-y-1">
          <Severity level={bug.severity} />
          <span>
            {bug.product} / {bug.component}
          </span>
          <PersonLabel person={bug.assignee} empty="No assignee" />
          {bug.blocker === "approved" && (
            <Badge tone="danger">Blocks {bug.targetRelease ?? "the release"}</Badge>
          )}
        </p>
      </header>
      {lastFailure && (
        <Callout tone="warning" title={`It failed on ${lastFailure.build ?? "an earlier build"}`}>
          <p className="line-clamp-4">{lastFailure.notes}</p>
        </Callout>
      )}
      {outcomes.map(
        ([label, text]) =>
          text && (
            <div key={label}>
              <h3 className="mb-1 font-medium">{label}</h3>
              <RichText text={text} />
            </div>
          ),
      )}
    </>
  );
}

function SignOff({ bug, onNext }: { bug: Bug; onNext: () => void }): ReactNode {
  const mayVerify = canVerifyBug(useViewer(), { reporterId: bug.reporter.id });
  if (!mayVerify || !WORKFLOW[bug.status].verifiable) {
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
  function moveOn({ id, status }: SavedBug): void {
    toast.success(
      status === "VERIFIED" ? `Bug ${id} is verified.` : `Bug ${id} went back to its assignee.`,
    );
    onNext();
  }
  return <VerifyForm bug={bug} onVerified={moveOn} onCancel={onNext} cancelLabel="Skip" />;
}
