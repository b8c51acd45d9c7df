"use client";

import { useQuery } from "@tanstack/react-query";
import { Milestone } from "lucide-react";
import type { ReactNode } from "react";
import { DraftAdvisoryButton } from "@/components/advisories/draft-advisory-button";
import { api } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import { EmptyState } from "@/components/ui/states";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import type { Status } from "@/domain/bugs/vocabulary";
import type { BugCount, Release } from "@/contract/releases";
import { formatFilter } from "@/domain/query/edit-query";
import { CountLink } from "./count-link";
import { releaseHref } from "./release-href";

const STAGES: { label: string; statuses: Status[]; fill: string }[] = [
  { label: "To fix", statuses: ["NEW", "ASSIGNED", "POST", "MODIFIED"], fill: "bg-line-strong" },
  { label: "Ready for QA", statuses: ["ON_QA"], fill: "bg-accent" },
  { label: "Verified", statuses: ["VERIFIED", "RELEASE_PENDING"], fill: "bg-success/50" },
  { label: "Closed", statuses: ["CLOSED"], fill: "bg-success" },
];

export function ReleaseList(): ReactNode {
  const query = useQuery(api.releases.list.queryOptions());
  return (
    <QueryState query={query}>
      {({ items }) =>
        items.length === 0 ? (
          <EmptyState
            icon={Milestone}
            title="No releases yet"
            description="A release appears here once a bug has it as its target release."
            action={<ButtonLink href="/bugs">Browse bugs</ButtonLink>}
          />
        ) : (
          [...new Set(items.map(({ product }) => product))].map((product) => (
            <ProductReleases
              key={product}
              product={product}
              releases={items.filter((release) => release.product === product)}
            />
          ))
        )
      }
    </QueryState>
  );
}

function ProductReleases({
  product,
  releases,
}: {
  product: string;
  releases: Release[];
}): ReactNode {
  return (
    <Section title={product}>
      <Card>
        <Table label={`Releases of ${product}`} className="lg:table-fixed">
          <thead>
            <tr>
              <Th className="lg:w-32">Release</Th>
              <Th className="max-lg:hidden">Progress</Th>
              {["Blockers", ...STAGES.map(({ label }) => label)].map((label) => (
                <Th
                  key={label}
                  className="text-right max-lg:px-1.5 max-lg:whitespace-normal lg:w-24"
                >
                  {label}
                </Th>
              ))}
              <Th className="w-36 max-sm:hidden">
                <span className="sr-only">Actions</span>
              </Th>
            </tr>
          </thead>
          <tbody>
            {releases.map((release) => (
              <ReleaseRow key={release.name} release={release} />
            ))}
          </tbody>
        </Table>
      </Card>
    </Section>
  );
}

function ReleaseRow({ release }: { release: Release }): ReactNode {
  const { product, name, all, blockers } = release;
  const countOf = (statuses: Status[]): BugCount => ({
    count: release.statuses
      .filter(({ status }) => statuses.includes(status))
      .reduce((sum, { count }) => sum + count, 0),
    query: `${all.query} ${formatFilter("status", statuses)}`,
  });
  return (
    <Tr>
      <Td className="truncate">
        <Link
          href={releaseHref(product, name)}
          className="link inline-block min-w-6 py-0.5 font-medium"
        >
          {name}
        </Link>
      </Td>
      <Td className="max-lg:hidden">
        <div
          aria-hidden
          className="flex h-1.5 flex-row-reverse gap-px overflow-hidden rounded-full"
        >
          {STAGES.map(({ label, statuses, fill }) => (
            <span key={label} className={fill} style={{ flexGrow: countOf(statuses).count }} />
          ))}
        </div>
      </Td>
      <Td className="text-right">
        <CountLink
          of={blockers}
          label={`open blockers in ${name}`}
          className="text-danger font-medium"
        />
      </Td>
      {STAGES.map(({ label, statuses }) => (
        <Td key={label} className="text-right">
          <CountLink of={countOf(statuses)} label={`${label} in ${name}`} />
        </Td>
      ))}
      <Td className="py-0 text-right max-sm:hidden">
        {countOf(["VERIFIED"]).count > 0 && (
          <DraftAdvisoryButton size="sm" product={product} release={name} />
        )}
      </Td>
    </Tr>
  );
}
