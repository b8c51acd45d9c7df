import { ClusterState } from "@/domain/bundles/cluster-state";
import { type ExplainedProblem, explainProblems } from "@/domain/bundles/explain-problems";
import { leadWithProblems } from "@/domain/bundles/lead-with-problems";
import { LogIndex } from "@/domain/bundles/log-index";
import { keyOf, type Observation } from "@/domain/bundles/observation";
import { remarkToFault } from "@/domain/bundles/remark-to-fault";
import { ClusterVersions } from "@/domain/bundles/versions/cluster-versions";
import { detach } from "@/domain/signatures/detach";
import type { Fault } from "@/domain/signatures/fault-reader";
import type { ScannedSignature, ScanResult } from "./scan-result";
import { ScannedSignatures } from "./scanned-signatures";
import type { TextWindow } from "./text-window";

export interface OpenFile {
  file: string;
  window: TextWindow;
}

const MOST_PLACES_GATHERED = 6;

/** A signature's first places may all be in other pods' logs. The lines around these were not kept. */
function addOwnPlaces(found: ScannedSignature | undefined, { mentions }: ExplainedProblem): void {
  const own = mentions.filter(({ hash }) => hash === found?.hash);
  if (!found || !own[0] || found.places.length >= MOST_PLACES_GATHERED) return;
  if (found.places.some((place) => own.some(({ file }) => file === place.file))) return;
  const { file, line } = own[0];
  found.places.push({ file, line, context: { firstLine: line, lines: [] } });
}

/** What a scan has found so far, in all its files: errors, and what they tell of the cluster. */
export class Findings {
  readonly versions = new ClusterVersions();
  readonly state = new ClusterState();
  private readonly signatures = new ScannedSignatures();
  private readonly logs = new LogIndex();

  /** `source` has the words that tell whose log it is. */
  addFault({ file, window }: OpenFile, fault: Fault, source: string, line: number): void {
    const hash = this.signatures.add(file, fault, window);
    if (hash) this.logs.add(source, { hash, level: fault.level, file, line });
  }

  addObservation(open: OpenFile, observation: Observation, line: number): void {
    const hashes = { cause: new Array<string>(), symptom: new Array<string>() };
    for (const remark of observation.remarks) {
      const fault = remarkToFault(remark, remark.line ?? line);
      if (!fault) continue;
      if (remark.role === "aside" || !observation.trouble) {
        this.addFault(open, fault, detach(keyOf(observation.subject)), remark.line ?? line);
        continue;
      }
      const hash = this.signatures.addOfProblem(open.file, fault, open.window);
      if (hash) hashes[remark.role].push(hash);
    }
    for (const claim of observation.versions ?? []) this.versions.add(claim);
    const { cause: causes, symptom: symptoms } = hashes;
    this.state.add(observation, { file: open.file, line, causes, symptoms });
  }

  finish(): Pick<ScanResult, "signatures" | "version" | "cluster" | "truncated"> {
    const { state, logs } = this;
    const ranked = this.signatures.rank();
    const signatures = new Map(ranked.map((found) => [found.hash, found]));
    const { explained, leftOut } = explainProblems({ state, logs, signatures });
    for (const one of explained) {
      for (const hash of one.problem.signatures) addOwnPlaces(signatures.get(hash), one);
    }
    const { version, updatingTo } = this.versions.decide();
    const problems = explained.map(({ problem }) => problem);
    return {
      signatures: leadWithProblems(ranked, explained),
      version,
      cluster: state.isSeen
        ? { id: state.id, updatingTo, problems, problemsLeftOut: leftOut }
        : null,
      truncated: this.signatures.isTruncated,
    };
  }
}
