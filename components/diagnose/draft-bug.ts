import type { DraftFields } from "@/components/new-bug/draft";
import type { Diagnosis } from "@/contract/diagnose";
import { type LogError, PASTED_TEXT } from "@/contract/log-error";
import { nameProblem } from "@/domain/bundles/name-problem";
import { summariseError } from "@/domain/reports/summarise-error";
import { extractSignatures } from "@/domain/signatures/extract-signatures";

/** A diagnosis, with what its answer does not hold. */
export interface Diagnosed {
  diagnosis: Diagnosis;
  product: string;
  /** Set once it is recorded. */
  id?: string;
}

const MOST_PROBLEMS = 20;
const MOST_OTHER_ERRORS = 5;

/** The report of a new bug for one of a diagnosis's errors. `origin` is this site's. */
export function draftBug(
  diagnosed: Diagnosed,
  error: LogError,
  origin: string,
): Partial<DraftFields> {
  const { diagnosis, product, id } = diagnosed;
  const [place] = error.places;
  const description = [
    place && place.file !== PASTED_TEXT && `Found at line ${place.line} of ${place.file}.`,
    id && `From the diagnosis at ${origin}/diagnose/${id}`,
  ];
  return {
    summary: summariseError(error.template),
    product,
    version: diagnosis.version ?? "",
    description: description.filter(Boolean).join("\n\n"),
    environment: describeCluster(diagnosis),
    actual: error.sample,
    additionalInfo: listOtherExcerpts(diagnosis, error).join("\n\n"),
  };
}

function describeCluster({ cluster, version }: Diagnosis): string {
  if (!cluster) return "";
  const { id, updatingTo, problems, problemsLeftOut } = cluster;
  const rest = problems.length + problemsLeftOut - MOST_PROBLEMS;
  const lines = [
    id && `Cluster ${id}`,
    version && `Runs ${version}${updatingTo ? `, updating to ${updatingTo}` : ""}`,
    ...problems.slice(0, MOST_PROBLEMS).map((one) => `${nameProblem(one)} (${one.reason})`),
    rest > 0 && `And ${rest} more problems`,
  ];
  return lines.flatMap((line) => (line ? `- ${line}` : [])).join("\n");
}

/** A report's leading error becomes the bug's cause, so none is added that would take the lead. */
function listOtherExcerpts({ unknown }: Diagnosis, error: LogError): string[] {
  const leadOf = (texts: string[]): string | undefined =>
    extractSignatures(texts.join("\n\n"))[0]?.hash;
  const lead = leadOf([error.sample]);
  const others: string[] = [];
  for (const { hash, sample } of unknown.slice(0, 2 * MOST_OTHER_ERRORS)) {
    if (hash !== error.hash && leadOf([error.sample, ...others, sample]) === lead)
      others.push(sample);
  }
  return others.slice(0, MOST_OTHER_ERRORS);
}
