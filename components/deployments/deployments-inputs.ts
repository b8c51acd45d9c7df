import type { DeploymentsParameters, PERIOD_DAYS } from "@/components/navigation/deployments-href";
import { toCursor } from "@/components/navigation/to-cursor";
import { MAX_INTEGER } from "@/contract/common";
import type { CauseFilter, DeploymentFilter, DeploymentScope } from "@/contract/deployments";
import { DAY_MS } from "@/domain/durations";

export const PAGE_SIZE = 25;

export function isGroup({ bug, signature }: DeploymentsParameters): boolean {
  return bug !== null || signature !== null;
}

/** The page opens on last night. A link to a group or a cluster should still show it weeks later. */
export function periodOf(parameters: DeploymentsParameters): (typeof PERIOD_DAYS)[number] {
  return parameters.days ?? (isGroup(parameters) || parameters.cluster ? 90 : 1);
}

export interface DeploymentsInputs {
  summary: DeploymentScope;
  causes: CauseFilter;
  runs: DeploymentFilter;
}

/** What the page asks for, on the server and in the browser alike. */
export function deploymentsInputs(parameters: DeploymentsParameters): DeploymentsInputs {
  const { on, from } = parameters;
  const scope: DeploymentScope = on
    ? { since: on.toISOString(), before: new Date(+on + DAY_MS).toISOString() }
    : { days: periodOf(parameters) };
  for (const name of ["product", "version", "platform", "job", "cluster"] as const) {
    const value = parameters[name];
    if (value) scope[name] = value;
  }
  const key = parameters.bug !== null ? "bug" : "signature";
  const group = isGroup(parameters) && { [key]: toId(parameters[key] ?? 0) };
  const paging = { limit: PAGE_SIZE, cursor: toCursor(from) };
  return {
    summary: scope,
    causes: { ...scope, ...(group ? { ...group, limit: 1 } : paging) },
    runs: { ...scope, ...group, ...paging },
  };
}

function toId(typed: number): number {
  return Math.min(Math.max(typed, 0), MAX_INTEGER);
}
