"use client";

import { parseAsInteger, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { toCursor } from "@/components/navigation/to-cursor";
import { OffsetPagination } from "@/components/ui/offset-pagination";
import type { List } from "@/contract/common";
import { FIRST_PAGE } from "./first-page";

const { limit } = FIRST_PAGE;

interface ListPosition {
  offset: number;
  paging: typeof FIRST_PAGE;
  moveTo: (offset: number) => void;
}

/** Where in a list the page stands, kept in the URL. */
export function useListPosition(): ListPosition {
  const [from, setFrom] = useQueryState("from", parseAsInteger.withDefault(0));
  const offset = Math.max(from, 0);
  return { offset, paging: { limit, cursor: toCursor(from) }, moveTo: (to) => void setFrom(to) };
}

export function ListPages({ list }: { list: List<unknown> }): ReactNode {
  const { offset, moveTo } = useListPosition();
  return <OffsetPagination list={list} offset={offset} pageSize={limit} onMove={moveTo} />;
}
