import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Template } from "@/components/text/template";
import { ButtonLink } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { formatCount } from "@/components/ui/format";
import { EmptyState } from "@/components/ui/states";
import { isConclusive, listBugs } from "@/contract/read-diagnosis";
import { redact } from "@/domain/redaction/redact";
import { BugList } from "./bug-list";
import { ClusterSummary } from "./cluster-summary";
import type { Diagnosed } from "./draft-bug";
import { FileFromDiagnosis } from "./file-from-diagnosis";
import { RuledOut } from "./ruled-out";
import { UnknownErrors } from "./unknown-errors";

const LONGEST_SEARCH = 500;

interface DiagnosisReportProps {
  diagnosed: Diagnosed;
  /** What was pasted, if it was. */
  text?: string;
}

export function DiagnosisReport({ diagnosed, text }: DiagnosisReportProps): ReactNode {
  const { unknown, ruledOut, noise, notes, cluster } = diagnosed.diagnosis;
  const bugs = listBugs(diagnosed.diagnosis);
  const counts = [
    `${formatCount(bugs.length, "bug")}, of which ${bugs.filter(isConclusive).length} conclusive`,
    formatCount(unknown.length, "new error"),
  ];
  // Every error is some bug's, and yet the fault may be new.
  const unexplained = unknown.length === 0 && !bugs.some(isConclusive) && bugs[0]?.errors[0];
  return (
    <>
      <p role="status" className="sr-only">
        {counts.join(", ")}
      </p>
      {notes.length > 0 && (
        <Callout tone="warning">
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Callout>
      )}
      <ClusterSummary diagnosed={diagnosed} />
      {bugs.length > 0 && (
        <BugList
          bugs={bugs}
          actions={unexplained && <FileFromDiagnosis diagnosed={diagnosed} error={unexplained} />}
        />
      )}
      <RuledOut ruledOut={ruledOut} />
      <UnknownErrors
        diagnosed={diagnosed}
        leads={bugs.every(({ confidence }) => confidence === "possible")}
      />
      {bugs.length + unknown.length + (cluster?.problems.length ?? 0) === 0 && (
        <NoErrors hasNoise={noise.length > 0} text={text} />
      )}
      {noise.length > 0 && (
        <details>
          <summary className="text-muted hover:text-fg cursor-pointer leading-6">
            {formatCount(noise.length, "error")} set aside as noise
          </summary>
          <ul className="mt-1 flex flex-col gap-1 pl-4">
            {noise.map(({ hash, template }) => (
              <li key={hash}>
                <Template text={template} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function NoErrors({ hasNoise, text = "" }: { hasNoise: boolean; text?: string }): ReactNode {
  const words = text.length <= LONGEST_SEARCH ? redact(text).text.trim() : "";
  return (
    <EmptyState
      icon={CircleCheck}
      className="py-8"
      title={hasNoise ? "Only noise was found" : "No errors were found"}
      description="If something did fail, add more of the log: the cause often stands well before its last lines."
      action={
        words && (
          <ButtonLink href={`/bugs?q=${encodeURIComponent(words)}`}>
            Search bugs for this text
          </ButtonLink>
        )
      }
    />
  );
}
