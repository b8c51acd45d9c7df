import type { Bug } from "@/contract/bug";
import type { StepResult } from "@/domain/workflow/check-verification";

export interface VerificationDraft {
  results: StepResult[];
  texts: Record<"build" | "environment" | "log" | "notes" | "overrideReason", string>;
}

/** A draft is for one build and one list of steps. */
export function draftKeyOf({ id, fixedIn, steps }: Bug): string {
  return JSON.stringify(["verification", id, fixedIn, steps]);
}

export function startDraft(bug: Bug): VerificationDraft {
  // Offered again, a build that has failed would be signed off by a click on Pass.
  const build = bug.fixedInOutdated ? "" : (bug.fixedIn ?? "");
  return {
    results: bug.steps.map(() => "skipped"),
    texts: { build, environment: "", log: "", notes: "", overrideReason: "" },
  };
}

/** What a tester found, for a bug that no longer takes a verification. */
export function writeAsComment({ results, texts }: VerificationDraft): string {
  const { build, environment, notes, log } = texts;
  const steps = results.flatMap((result, index) =>
    result === "skipped" ? [] : `Step ${index + 1} ${result === "pass" ? "was OK" : "failed"}.`,
  );
  const tested = `I tested this too${build && `, on ${build}`}${environment && ` (${environment})`}.`;
  const longestRun = (log.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return [[tested, ...steps].join(" "), notes, log && `${fence}\n${log}\n${fence}`]
    .filter(Boolean)
    .join("\n\n");
}
