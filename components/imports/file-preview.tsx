import type { ReactNode } from "react";
import { StatusBadge } from "@/components/bug/status-badge";
import { Badge } from "@/components/ui/badge";
import { Callout } from "@/components/ui/callout";
import { Card } from "@/components/ui/card";
import { formatCount, formatDate } from "@/components/ui/format";
import { Section } from "@/components/ui/section";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import type { FilePreview } from "@/contract/imports";
import { ColumnMapping, type ColumnMappingProps } from "./column-mapping";

export function FilePreviewCard({
  file,
  ...mapping
}: { file: FilePreview } & Omit<ColumnMappingProps, "columns">): ReactNode {
  return (
    <Section
      title={file.name}
      description={describeCounts(file)}
      actions={file.formats.map((format) => (
        <Badge key={format}>{format}</Badge>
      ))}
      className="wrap-anywhere"
    >
      {file.obstacle && (
        <Callout tone="warning">
          {file.obstacle.message}{" "}
          {file.obstacle.option === "columns"
            ? "Choose it under Columns."
            : "Choose the order under Options."}
        </Callout>
      )}
      {file.bugs.length > 0 && <SampleTable file={file} />}
      {file.advisories.length > 0 && (
        <p>
          {file.advisories.join(", ") +
            (file.counts.advisory > file.advisories.length ? ", …" : "")}
        </p>
      )}
      {file.columns.length > 0 && (
        <ColumnMapping
          columns={file.columns}
          startsOpen={file.formats.every((format) => format === "CSV")}
          {...mapping}
        />
      )}
    </Section>
  );
}

function describeCounts({ counts, bugs }: FilePreview): string {
  const parts = [
    counts.bug > 0 && formatCount(counts.bug, "bug record"),
    counts.advisory > 0 && formatCount(counts.advisory, "advisory", "advisories"),
    counts.product > 0 && formatCount(counts.product, "product"),
    counts.skipped > 0 && `${formatCount(counts.skipped, "record")} to skip`,
  ].filter(Boolean);
  const shown =
    bugs.length > 0 && counts.bug > bugs.length ? ` The first ${bugs.length} are shown.` : "";
  return parts.length ? `${parts.join(", ")}.${shown}` : "It has no records.";
}

function SampleTable({ file }: { file: FilePreview }): ReactNode {
  return (
    <Card>
      <Table label={`First bugs of ${file.name}`} className="whitespace-nowrap">
        <thead>
          <tr>
            <Th>Id there</Th>
            <Th className="w-full">Summary</Th>
            <Th>Product</Th>
            <Th>Status</Th>
            <Th>Created</Th>
            <Th className="text-right">Comments</Th>
          </tr>
        </thead>
        <tbody>
          {file.bugs.map((bug, index) => (
            <Tr key={index}>
              <Td className="text-muted tabular-nums">{bug.sourceId}</Td>
              <Td className="max-w-0 min-w-48 truncate">{bug.summary}</Td>
              <Td className="max-w-40 truncate">{bug.product}</Td>
              <Td>
                <StatusBadge status={bug.status} resolution={bug.resolution} compact />
              </Td>
              <Td className="text-muted">{bug.createdAt && formatDate(bug.createdAt)}</Td>
              <Td className="text-muted text-right tabular-nums">{bug.comments}</Td>
            </Tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
