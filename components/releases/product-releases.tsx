import { type ReactNode, useState } from "react";
import { releaseHref, releaseNotesHref } from "@/components/navigation/release-href";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import { formatCount } from "@/components/ui/format";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import type { BugCount } from "@/contract/bug-count";
import type { Release } from "@/contract/releases";
import type { Status } from "@/domain/bugs/vocabulary";
import { formatFilter } from "@/domain/query/edit-query";
import { AdvisoryStep } from "./advisory-step";
import { CountLink } from "./count-link";

const FINISHED_SHOWN = 3;
const WIDE_ONLY = "max-sm:hidden";
const STAGES: { label: string; statuses: Status[]; fill: string; cell?: string }[] = [
  {
    label: "To fix",
    statuses: ["NEW", "ASSIGNED", "POST", "MODIFIED"],
    fill: "bg-line-strong",
    cell: WIDE_ONLY,
  },
  { label: "Ready for QA", statuses: ["ON_QA"], fill: "bg-accent", cell: WIDE_ONLY },
  { label: "Verified", statuses: ["VERIFIED", "RELEASE_PENDING"], fill: "bg-success/50" },
  { label: "Closed", statuses: ["CLOSED"], fill: "bg-success", cell: WIDE_ONLY },
];

function countIn(release: Release, statuses: Status[]): BugCount {
  return {
    count: release.statuses
      .filter(({ status }) => statuses.includes(status))
      .reduce((sum, { count }) => sum + count, 0),
    query: `${release.all.query} ${formatFilter("status", statuses)}`,
  };
}

export function ProductReleases({
  product,
  releases,
}: {
  product: string;
  releases: Release[];
}): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const older = releases
    .filter((release) => countIn(release, ["CLOSED"]).count === release.all.count)
    .slice(FINISHED_SHOWN);
  const toggle = older.length > 0 && (
    <Button
      size="sm"
      variant="ghost"
      aria-expanded={showsAll}
      onClick={() => setShowsAll(!showsAll)}
    >
      {showsAll ? "Hide" : "Show"} {formatCount(older.length, "older release")}
    </Button>
  );
  return (
    <Section
      title={product}
      actions={
        <>
          {toggle}
          <ButtonLink size="sm" variant="ghost" href={releaseNotesHref({ product })}>
            Release notes
          </ButtonLink>
        </>
      }
      className="wrap-anywhere"
    >
      <Card>
        <Table label={`Releases of ${product}`} className="wrap-normal xl:table-fixed">
          <thead>
            <tr>
              <Th className="w-full xl:w-40">Release</Th>
              <Th className="max-xl:hidden">Progress</Th>
              <Th className="text-right max-sm:px-1.5 xl:w-24">Blockers</Th>
              {STAGES.map(({ label, fill, cell }) => (
                <Th key={label} className={cn("text-right max-sm:px-1.5 xl:w-28", cell)}>
                  <span
                    className={cn("mr-1.5 inline-block size-2 rounded-full max-xl:hidden", fill)}
                  />
                  {label}
                </Th>
              ))}
              <Th className="min-w-34 xl:w-40">
                <span className="sr-only">Advisory</span>
              </Th>
            </tr>
          </thead>
          <tbody>
            {releases
              .filter((release) => showsAll || !older.includes(release))
              .map((release) => (
                <ReleaseRow key={release.name} release={release} />
              ))}
          </tbody>
        </Table>
      </Card>
    </Section>
  );
}

function ReleaseRow({ release }: { release: Release }): ReactNode {
  const { product, name, blockers } = release;
  return (
    <Tr>
      <Td className="max-w-0">
        <Link
          href={releaseHref(product, name)}
          title={name}
          className="link block w-fit max-w-full min-w-6 truncate py-0.5 font-medium"
        >
          {name}
        </Link>
        <div className="my-1 sm:hidden">
          <ProgressBar release={release} />
        </div>
      </Td>
      <Td className="max-xl:hidden">
        <ProgressBar release={release} />
      </Td>
      <Td className="text-right max-sm:px-1.5">
        <CountLink
          of={blockers}
          label={`open blockers in ${name}`}
          className="text-danger font-medium"
        />
      </Td>
      {STAGES.map(({ label, statuses, cell }) => (
        <Td key={label} className={cn("text-right max-sm:px-1.5", cell)}>
          <CountLink of={countIn(release, statuses)} label={`${label} in ${name}`} />
        </Td>
      ))}
      <Td className="py-0 text-right max-sm:px-1.5">
        <AdvisoryStep size="sm" release={release} />
      </Td>
    </Tr>
  );
}

function ProgressBar({ release }: { release: Release }): ReactNode {
  return (
    <div aria-hidden className="flex h-1.5 flex-row-reverse overflow-hidden rounded-full">
      {STAGES.map(({ label, statuses, fill }) => (
        <span key={label} className={fill} style={{ flexGrow: countIn(release, statuses).count }} />
      ))}
    </div>
  );
}
