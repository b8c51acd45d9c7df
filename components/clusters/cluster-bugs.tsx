import type { ReactNode } from "react";
import { BugLink } from "@/components/bug-labels/bug-link";
import { Card } from "@/components/ui/card";
import { RelativeTime } from "@/components/ui/relative-time";
import { Section } from "@/components/ui/section";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import type { ClusterBug } from "@/contract/clusters";
import { NOT_KNOWN } from "./cluster-link";
import { ExposureBadge } from "./exposure-badge";

export function ClusterBugs({ bugs }: { bugs: ClusterBug[] }): ReactNode {
  if (bugs.length === 0)
    return <p className="text-muted">No known bug was seen on this cluster.</p>;
  return (
    <Section title="Bugs that it has hit" count={bugs.length}>
      <Card>
        <Table label="Bugs">
          <thead>
            <tr>
              <Th className="w-full">Bug</Th>
              <Th>Now</Th>
              <Th className="max-sm:hidden">Shipped in</Th>
              <Th className="text-right max-md:hidden">Last seen</Th>
            </tr>
          </thead>
          <tbody className="whitespace-nowrap">
            {bugs.map((bug) => (
              <Tr key={bug.id}>
                <Td className="max-w-0">
                  <BugLink bug={bug} />
                </Td>
                <Td>
                  <ExposureBadge state={bug.state} />
                </Td>
                <Td className="max-sm:hidden">{bug.fixedIn ?? NOT_KNOWN}</Td>
                <Td className="text-muted text-right max-md:hidden">
                  <RelativeTime date={bug.lastSeen} />
                </Td>
              </Tr>
            ))}
          </tbody>
        </Table>
      </Card>
    </Section>
  );
}
