import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";
import { formatNumber } from "./format";

interface PaginationProps {
  /** How many items come before this page. */
  offset: number;
  /** How many are on it. */
  count: number;
  total: number;
  /** Leave a handler out where there is no such page. */
  onPrevious?: () => void;
  onNext?: () => void;
}

export function Pagination({
  offset,
  count,
  total,
  onPrevious,
  onNext,
}: PaginationProps): ReactNode {
  if (!onPrevious && !onNext) return null;
  return (
    <nav aria-label="Pages" className="flex items-center gap-2 px-3 py-2">
      <p className="text-muted mr-auto tabular-nums">
        {formatNumber(offset + Math.min(count, 1))}–{formatNumber(offset + count)} of{" "}
        {formatNumber(total)}
      </p>
      <Button size="sm" disabled={!onPrevious} onClick={onPrevious}>
        <ChevronLeft /> Previous
      </Button>
      <Button size="sm" disabled={!onNext} onClick={onNext}>
        Next <ChevronRight />
      </Button>
    </nav>
  );
}
