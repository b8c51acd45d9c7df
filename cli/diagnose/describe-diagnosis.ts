import type { Diagnosis, LogError, Match, NearMiss } from "@/contract/diagnose";
import { INCONCLUSIVE, VERDICT_LABELS } from "@/domain/verdicts/describe-verdict";
import { formatCount } from "@/domain/text/format-count";

const MOST_LISTED = 5;

/** A diagnosis for a terminal or a CI log. `url` is the server's. */
export function describeDiagnosis(diagnosis: Diagnosis, url: string): string {
  const { matches, unknown, nearMisses, version, recorded } = diagnosis;
  const paragraphs = [
    [version ? `Cluster version: ${version}` : "Cluster version unknown: give it with --version."],
    ...matches.slice(0, MOST_LISTED).map((match) => describeMatch(match, url)),
    describeRest(matches, "more matching bugs"),
    matches.length === 0 ? [unknown.length > 0 ? "No known bug matches." : "No errors found."] : [],
    unknown.length > 0 ? ["Unknown errors:", ...describeErrors(unknown)] : [],
    nearMisses.length > 0
      ? ["Similar, but not the same:", ...nearMisses.flatMap(describeMiss)]
      : [],
    recorded ? describeRecord(recorded) : [],
  ];
  const text = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  // Summaries and workarounds are other people's text, and must not steer the terminal.
  return text.join("\n\n").replace(/[^\P{Cc}\n\t]/gu, "");
}

function describeMatch(match: Match, url: string): string[] {
  const { bug, verdict, sentence, workaround, conclusive } = match;
  return [
    `[${VERDICT_LABELS[verdict]}] Bug ${bug.id}: ${bug.summary}`,
    `  ${sentence}`,
    ...(conclusive ? [] : [`  ${INCONCLUSIVE}`]),
    ...(workaround ? [`  Workaround: ${workaround.trim().replaceAll("\n", "\n    ")}`] : []),
    `  ${url}/bugs/${bug.id}`,
    ...describeErrors(match.signatures),
  ];
}

function describeErrors(errors: LogError[]): string[] {
  const lines = errors.slice(0, MOST_LISTED).flatMap(({ template, count, places: [place] }) => {
    const where = place ? ` at ${place.file}:${place.line}` : "";
    return [`  - ${template}`, `    ${count === 1 ? "once" : `${count} times, first`}${where}`];
  });
  return [...lines, ...describeRest(errors, "more").map((line) => `  ${line}`)];
}

function describeRest(all: unknown[], what: string): string[] {
  return all.length > MOST_LISTED ? [`--json lists ${all.length - MOST_LISTED} ${what}.`] : [];
}

function describeMiss({ bug, theirs }: NearMiss): string[] {
  return [`  - Bug ${bug.id}: ${bug.summary}`, `    ${theirs}`];
}

function describeRecord({ sightings, regressions }: NonNullable<Diagnosis["recorded"]>): string[] {
  return [
    `Recorded ${formatCount(sightings, "sighting")}.`,
    ...regressions.map((id) => `Bug ${id} is flagged as a regression.`),
  ];
}
