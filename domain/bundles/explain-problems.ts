import type { FoundSignature } from "@/domain/signatures/found-signature";
import { rankSignatures } from "@/domain/signatures/rank-signatures";
import type { ClusterState, Patient } from "./cluster-state";
import { listPatients } from "./list-patients";
import type { LogIndex, Mention } from "./log-index";
import type { ClusterProblem } from "./scanned-cluster";

const MAX_PROBLEMS = 100;
const MAX_SIGNATURES = 5;

export interface ExplainedProblem {
  problem: ClusterProblem;
  /** Where its own logs have its signatures. */
  mentions: Mention[];
  /** Whether nothing but its symptoms is known. */
  isUnexplained: boolean;
}

interface Evidence {
  state: ClusterState;
  logs: LogIndex;
  signatures: ReadonlyMap<string, Pick<FoundSignature, "template" | "noise">>;
}

/** Ranked as if these logs were all that was scanned. */
function findMentions(patient: Patient, { state, logs, signatures }: Evidence): Mention[] {
  const { kind, name, key, logNames } = patient;
  const isNameEnough = kind === "Pod" && state.findNamespaceOfPod(name) !== null;
  const mentions = logs.find([[key], ...logNames, ...(isNameEnough ? [[name]] : [])]);
  return rankSignatures(
    mentions.flatMap((mention) => {
      const { template, noise } = signatures.get(mention.hash) ?? {};
      return template && !noise ? { ...mention, template, example: "", mention } : [];
    }),
  ).map(({ mention }) => mention);
}

function explain(patient: Patient, pods: ExplainedProblem[], evidence: Evidence): ExplainedProblem {
  const { kind, name, namespace, reason, message, file, line, causes, symptoms } = patient;
  const mentions = findMentions(patient, evidence);
  const [likeliest, ...others] = mentions.map(({ hash }) => hash);
  const ofItsPods = pods
    .filter((pod) => !pod.isUnexplained && patient.namespaces.includes(pod.problem.namespace ?? ""))
    .map((pod) => pod.problem.signatures[0]);
  const isKnown = (hash: string | undefined): hash is string => evidence.signatures.has(hash ?? "");
  const explanations = [...causes, likeliest, ...ofItsPods].filter(isKnown);
  const hashes = [...new Set([...explanations, ...symptoms, ...others])];
  const signatures = hashes.filter(isKnown).slice(0, MAX_SIGNATURES);
  return {
    problem: { kind, name, namespace, reason, message, file, line, signatures },
    mentions: mentions.filter(({ hash }) => signatures.includes(hash)),
    isUnexplained: explanations.length === 0,
  };
}

/** Leads each problem to the errors of its status, its events and its logs, and an operator to its pods'. */
export function explainProblems(evidence: Evidence): {
  explained: ExplainedProblem[];
  leftOut: number;
} {
  const all = listPatients(evidence.state);
  const listed = all.slice(0, MAX_PROBLEMS);
  const pods = new Map(
    listed.filter(({ kind }) => kind === "Pod").map((pod) => [pod, explain(pod, [], evidence)]),
  );
  return {
    explained: listed.map((one) => pods.get(one) ?? explain(one, [...pods.values()], evidence)),
    leftOut: all.length - listed.length + evidence.state.uncounted,
  };
}
