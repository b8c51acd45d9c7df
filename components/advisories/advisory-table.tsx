import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { RelativeTime } from "@/components/ui/relative-time";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import type { Advisory } from "@/contract/advisories";
import { ADVISORY_KIND_LABELS } from "@/domain/advisories/advisory-workflow";
import { advisoryHref } from "./advisory-href";
import { AdvisoryStateBadge } from "./advisory-state-badge";

export function AdvisoryTable({ advisories }: { advisories: Advisory[] }): ReactNode {
  return (
    <Table label="Advisories">
      <thead>
        <tr>
          <Th>Advisory</Th>
          <Th>State</Th>
          <Th>Synopsis</Th>
          <Th>Kind</Th>
          <Th>Release</Th>
          <Th className="text-right">Bugs</Th>
          <Th className="text-right">Date</Th>
        </tr>
      </thead>
      <tbody className="whitespace-nowrap">
        {advisories.map((advisory) => (
          <Tr key={advisory.id}>
            <Td>
              <Link href={advisoryHref(advisory.name)} className="link font-medium">
                {advisory.name}
              </Link>
            </Td>
            <Td>
              <AdvisoryStateBadge state={advisory.state} />
            </Td>
            <Td className="w-full max-w-0 min-w-48 truncate" title={advisory.synopsis ?? undefined}>
              {advisory.synopsis}
            </Td>
            <Td className="text-muted">{ADVISORY_KIND_LABELS[advisory.kind]}</Td>
            <Td className="text-muted">
              {[advisory.product, advisory.release].filter(Boolean).join(" ")}
            </Td>
            <Td className="text-right tabular-nums">{advisory.bugCount}</Td>
            <Td className="text-muted text-right">
              <RelativeTime date={advisory.shippedAt ?? advisory.createdAt} />
            </Td>
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}
