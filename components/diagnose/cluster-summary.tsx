import type { ReactNode } from "react";
import { BugLink } from "@/components/bug-labels/bug-link";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Section } from "@/components/ui/section";
import { type ExplainedProblem, explainProblems } from "@/contract/read-diagnosis";
import { nameProblem } from "@/domain/bundles/name-problem";
import { ConfidenceBadge } from "./badges";
import type { Diagnosed } from "./draft-bug";
import { ErrorLines } from "./error-lines";
import { FileFromDiagnosis } from "./file-from-diagnosis";
import { FoldedList } from "./folded-list";

export function ClusterSummary({ diagnosed }: { diagnosed: Diagnosed }): ReactNode {
  const { cluster, version } = diagnosed.diagnosis;
  if (!cluster) return null;
  const problems = explainProblems(diagnosed.diagnosis);
  const facts = Object.entries({
    Runs: version,
    "Updating to": cluster.updatingTo,
    Problems: problems.length + cluster.problemsLeftOut || "None",
    Id: cluster.id,
  });
  return (
    <Section title="Cluster">
      <Card className="flex flex-col divide-y">
        <dl className="flex flex-wrap gap-x-8 gap-y-2 p-3">
          {facts.map(
            ([name, value]) =>
              value && (
                <div key={name} className="min-w-0">
                  <dt className="text-muted text-xs">{name}</dt>
                  <dd className="font-medium wrap-anywhere">{value}</dd>
                </div>
              ),
          )}
        </dl>
        <FoldedList items={problems} shown={4} noun="problem" buttonClassName="m-1">
          {(problem, place) => <Problem key={place} problem={problem} diagnosed={diagnosed} />}
        </FoldedList>
      </Card>
    </Section>
  );
}

function Problem({
  problem,
  diagnosed,
}: {
  problem: ExplainedProblem;
  diagnosed: Diagnosed;
}): ReactNode {
  const { reason, message, file, line, errors, bug } = problem;
  const [error] = errors;
  const isRepeated = error?.sample.includes(message.replace(/\.$/, ""));
  return (
    <div role="group" aria-label={nameProblem(problem)} className="flex flex-col gap-1 p-3">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <h3 className="min-w-0 font-medium wrap-anywhere">{nameProblem(problem)}</h3>
        <Badge tone="danger" className="max-w-full">
          <span className="truncate">{reason}</span>
        </Badge>
        <div className="flex max-w-full min-w-0 items-center gap-2 sm:ml-auto">
          {bug && (
            <>
              <ConfidenceBadge confidence={bug.confidence} />
              <BugLink bug={bug.bug} className="sm:max-w-md" />
            </>
          )}
          {error && bug?.confidence !== "conclusive" && (
            <FileFromDiagnosis diagnosed={diagnosed} error={error} />
          )}
        </div>
      </div>
      {message && !isRepeated && <p className="text-muted line-clamp-2 wrap-anywhere">{message}</p>}
      <FoldedList items={errors} shown={1} noun="error">
        {(one) => <ErrorLines key={one.hash} error={one} isOpen={false} />}
      </FoldedList>
      {!error && (
        <p className="text-muted text-xs wrap-anywhere">
          At line {line} of {file}
        </p>
      )}
    </div>
  );
}
