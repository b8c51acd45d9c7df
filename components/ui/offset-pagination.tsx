import type { ReactNode } from "react";
import { Pagination } from "./pagination";

interface OffsetPaginationProps {
  list: { items: unknown[]; total: number; nextCursor?: string | null };
  offset: number;
  pageSize: number;
  onMove: (offset: number) => void;
}

/** For a list whose place is the number of items before it. */
export function OffsetPagination({
  list,
  offset,
  pageSize,
  onMove,
}: OffsetPaginationProps): ReactNode {
  return (
    <Pagination
      offset={Math.max(offset, 0)}
      count={list.items.length}
      total={list.total}
      onPrevious={offset > 0 ? () => onMove(Math.max(offset - pageSize, 0)) : undefined}
      onNext={list.nextCursor ? () => onMove(offset + pageSize) : undefined}
    />
  );
}
