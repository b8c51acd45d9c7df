"use client";

import { ShieldCheck, ShieldX } from "lucide-react";
import { useRef, useState, type ChangeEvent, type ReactNode } from "react";
import { client } from "@/components/api/client";
import { readFailure } from "@/components/api/errors";
import { useBugWrite } from "@/components/bug/use-bug-write";
import { isStale } from "@/components/bug/read-conflict";
import { WriteError } from "@/components/bug/write-error";
import { FixComparison } from "@/components/impact/fix-comparison";
import { useViewer } from "@/components/people/viewer";
import { readingOfPart } from "@/components/text/reading";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import { forgetKept, useKeptState } from "@/components/ui/use-kept-state";
import { useUnsavedWarning } from "@/components/ui/use-unsaved-warning";
import type { Bug, SavedBug } from "@/contract/bug";
import type { NewVerification } from "@/contract/bug-inputs";
import { WORKFLOW } from "@/domain/workflow/workflow";
import { AddAsComment } from "./add-as-comment";
import { OvertakenNotice } from "./overtaken-notice";
import { StepChecklist } from "./step-checklist";
import { TestedBuildField, TestedBuildWarning } from "./tested-build-field";
import { draftKeyOf, startDraft } from "./verification-draft";

type Attempt = Omit<NewVerification, "id" | "revision">;

/** The refusals that a tester may overrule by giving a reason. */
const OVERRIDABLE = ["CAUSE_STILL_PRESENT", "STEP_FAILED"];

interface VerifyFormProps {
  bug: Bug;
  onVerified: (saved: SavedBug) => void;
  onCancel: () => void;
  cancelLabel?: string;
}

/** Records a pass or a fail. Its draft outlives it. Give it a `key` for each bug. */
export function VerifyForm({
  bug,
  onVerified,
  onCancel,
  cancelLabel = "Cancel",
}: VerifyFormProps): ReactNode {
  const viewer = useViewer();
  const [steps] = useState(bug.steps);
  const [key] = useState(() => draftKeyOf(bug));
  const [draft, setDraft] = useKeptState(key, startDraft(bug));
  const [verificationsSeen] = useState(bug.verifications.length);
  const { results, texts } = draft;
  const verify = useBugWrite(
    bug,
    // Whoever overturns a sign-off has just been shown it, whichever revision they began with.
    (attempt: Attempt, seen) =>
      client.bugs.verify({
        ...attempt,
        ...seen,
        ...(attempt.overturn && { revision: bug.revision }),
      }),
    (saved) => {
      forgetKept(key);
      onVerified(saved);
    },
  );
  const [result, setResult] = useState<Attempt["result"]>("pass");
  const buildInput = useRef<HTMLInputElement>(null);
  const isOvertaken = !WORKFLOW[bug.status].verifiable;
  const asksReason =
    texts.overrideReason !== "" || OVERRIDABLE.includes(readFailure(verify.error).code);
  useUnsavedWarning(texts.log !== "" || texts.notes !== "", key);

  function bind(name: keyof typeof texts): {
    value: string;
    onChange: (event: ChangeEvent<{ value: string }>) => void;
  } {
    return {
      value: texts[name],
      onChange: ({ target }) => setDraft({ results, texts: { ...texts, [name]: target.value } }),
    };
  }

  function record(outcome: Attempt["result"]): void {
    if (verify.pending || !buildInput.current?.reportValidity()) return;
    setResult(outcome);
    verify.save({
      ...texts,
      result: outcome,
      overturn: isOvertaken || undefined,
      overrideReason: outcome === "pass" ? texts.overrideReason : undefined,
      steps: steps.map((text, index) => ({ text, result: results[index] ?? "skipped" })),
    });
  }

  return (
    // Not a form: a verification is never undone, so Enter in a field must not record one.
    <div role="group" aria-label="Verification" className="flex flex-col gap-4">
      <StepChecklist
        steps={steps}
        reading={readingOfPart(bug, "steps")}
        results={results}
        onChange={(marked) => setDraft({ results: marked, texts })}
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <TestedBuildField
          ref={buildInput}
          bug={bug}
          hint={bug.fixedInOutdated && !isOvertaken && `The earlier fix was in ${bug.fixedIn}.`}
          {...bind("build")}
        />
        <Field label="Environment" optional>
          <Input placeholder="Platform, topology, network" {...bind("environment")} />
        </Field>
        <Field
          label="Evidence log"
          optional
          hint="Checked for this bug's cause. Secrets are redacted."
        >
          <Textarea mono className="max-h-56" {...bind("log")} />
        </Field>
        <Field label="Notes" hint="Needed when it fails.">
          <Textarea {...bind("notes")} />
        </Field>
      </div>
      <FixComparison bug={bug} tested={texts.build} />
      <TestedBuildWarning bug={bug} typed={texts.build} />
      {isOvertaken && <OvertakenNotice bug={bug} seen={verificationsSeen} />}
      {!(isOvertaken && isStale(verify.error)) && (
        <WriteError
          error={verify.error}
          onKeepTheirs={onCancel}
          onKeepMine={() => record(result)}
        />
      )}
      {asksReason && !isOvertaken && (
        <Field label="Reason to pass anyway" hint="It is kept with the sign-off.">
          <Input autoFocus={verify.error !== null} {...bind("overrideReason")} />
        </Field>
      )}
      <div className="flex flex-wrap items-center justify-end gap-2">
        {bug.assignee && bug.assignee.id === viewer?.id && !isOvertaken && (
          <p className="text-muted mr-auto text-xs">
            You are the assignee, so a pass shows as self-verified.
          </p>
        )}
        <Button variant="ghost" onClick={onCancel}>
          {cancelLabel}
        </Button>
        {(!isOvertaken || bug.verifiedAt) && (
          <Button
            variant="danger"
            loading={verify.pending && result === "fail"}
            onClick={() => record("fail")}
          >
            <ShieldX /> {isOvertaken ? "Fail it anyway" : "Fail"}
          </Button>
        )}
        {isOvertaken ? (
          <AddAsComment
            bugId={bug.id}
            draft={draft}
            onAdded={() => {
              forgetKept(key);
              onCancel();
            }}
          />
        ) : (
          <Button
            variant="primary"
            loading={verify.pending && result === "pass"}
            onClick={() => record("pass")}
          >
            <ShieldCheck /> Pass
          </Button>
        )}
      </div>
    </div>
  );
}
