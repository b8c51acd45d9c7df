import { Lock } from "lucide-react";
import { memo, type ReactNode } from "react";
import { StatusIcon } from "@/components/bug-labels/status-badge";
import { Badge } from "@/components/ui/badge";
import { Checkbox } from "@/components/ui/checkbox";
import { Td, Tr } from "@/components/ui/table";
import type { BugSnippet, FoundBug } from "@/contract/search";
import type { Column } from "./columns";
import { RowLink } from "./row-link";

interface BugTableRowProps {
  bug: FoundBug;
  columns: Column[];
  isActive: boolean;
  /** Undefined where bugs cannot be selected. */
  isSelected?: boolean;
  onToggle: (id: number, throughRange: boolean) => void;
  onFocus: (id: number) => void;
}

export const BugTableRow = memo(function BugTableRow({
  bug,
  columns,
  isActive,
  isSelected,
  onToggle,
  onFocus,
}: BugTableRowProps): ReactNode {
  const { id, summary, highlight, snippet } = bug;
  return (
    <Tr data-active={isActive} data-bug={id}>
      {isSelected !== undefined && (
        <Td className="pr-0">
          <Checkbox
            aria-label={`Select bug ${id}`}
            checked={isSelected}
            onChange={({ nativeEvent }) =>
              onToggle(id, nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)
            }
          />
        </Td>
      )}
      <Td className="text-muted pr-0 tabular-nums">{id}</Td>
      <Td>
        <div className="flex items-center gap-x-1.5 max-md:flex-wrap">
          <span className="flex md:hidden">
            <StatusIcon status={bug.status} resolution={bug.resolution} />
          </span>
          {bug.confidential && (
            <Lock role="img" aria-label="Confidential" className="text-warning size-3.5 shrink-0" />
          )}
          <RowLink
            bugId={id}
            title={summary}
            onFocus={() => onFocus(id)}
            className="line-clamp-2 min-w-0 scroll-my-24 py-0.5 wrap-anywhere underline-offset-2 hover:underline max-md:flex-1 max-md:basis-36"
          >
            {highlight ? <Marked segments={highlight} /> : summary}
          </RowLink>
          {/* It tells a fix from its backports, which share its summary. */}
          {bug.targetRelease && !columns.some(({ key }) => key === "target") && (
            <span
              title={`Target release: ${bug.targetRelease}`}
              className="text-muted max-w-16 shrink-0 truncate text-xs"
            >
              {bug.targetRelease}
            </span>
          )}
          {bug.regressionAt && <Badge tone="danger">Regression</Badge>}
          {bug.failedQa && <Badge tone="danger">Failed QA</Badge>}
          {bug.blocker === "approved" && bug.status !== "CLOSED" && (
            <Badge tone="warning">Blocker</Badge>
          )}
        </div>
        {snippet && (
          <p className="text-muted truncate text-xs">
            {placeOf(snippet)} <Marked segments={snippet.segments} />
          </p>
        )}
      </Td>
      {columns.map(({ key, cell }) => (
        <Td key={key} className="text-muted truncate pr-0 last:pr-3 max-md:hidden">
          {cell(bug)}
        </Td>
      ))}
    </Tr>
  );
});

function placeOf({ kind, commentNumber }: BugSnippet): string {
  return {
    report: "",
    comment: `Comment ${commentNumber}:`,
    attachment: "In the attachment",
    changes: "Change:",
  }[kind];
}

function Marked({ segments }: Pick<BugSnippet, "segments">): ReactNode {
  return segments.map(({ text, isMatch }, place) =>
    isMatch ? <mark key={place}>{text}</mark> : text,
  );
}
