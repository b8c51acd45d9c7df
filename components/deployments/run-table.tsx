import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { RelativeTime } from "@/components/ui/relative-time";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import type { Deployment } from "@/contract/deployments";
import { CauseTitle } from "./cause-title";
import { StateBadge } from "./state-badge";

export function nameRun({ id, job, cluster }: Deployment): string {
  return [job, cluster].filter(Boolean).join(" on ") || `Deployment ${id}`;
}

/** Within a group the cause is the same for all, so it is left out. */
export function RunTable({
  runs,
  withCause,
}: {
  runs: Deployment[];
  withCause: boolean;
}): ReactNode {
  const hasPlatforms = runs.some(({ platform }) => platform);
  return (
    <Table label="Runs">
      <thead>
        <tr>
          <Th>Run</Th>
          <Th>State</Th>
          <Th>Version</Th>
          {hasPlatforms && <Th>Platform</Th>}
          {withCause && <Th className="w-full">Cause</Th>}
          <Th className="text-right">When</Th>
        </tr>
      </thead>
      <tbody>
        {runs.map((run) => (
          <Tr key={run.id}>
            <Td>
              <Link href={`/deployments/${run.id}`} className="link block max-w-72 truncate">
                {nameRun(run)}
              </Link>
            </Td>
            <Td>
              <StateBadge state={run.state} />
            </Td>
            <Td className="whitespace-nowrap">{run.version}</Td>
            {hasPlatforms && <Td className="whitespace-nowrap">{run.platform}</Td>}
            {withCause && (
              <Td className="min-w-64">
                {run.outcome === "failed" && (
                  <CauseTitle
                    cause={{
                      bug: run.explanations[0]?.bug ?? null,
                      signature: run.unexplained[0] ?? null,
                    }}
                  />
                )}
              </Td>
            )}
            <Td className="text-muted text-right whitespace-nowrap">
              <RelativeTime date={run.at} />
            </Td>
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}
