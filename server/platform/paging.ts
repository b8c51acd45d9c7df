import type { List, Paging } from "@/contract/common";
import { malformed } from "@/domain/errors";

/** For short lists, whose cursor is simply an offset. Spread it into `findMany`. */
export function pageWindow({ limit, cursor }: Paging): { skip: number; take: number } {
  if (cursor && !/^\d{1,9}$/.test(cursor))
    throw malformed("cursor: give the nextCursor of the page before.");
  return { skip: Number(cursor ?? 0), take: limit };
}

export function pageOf<Item>(items: Item[], total: number, paging: Paging): List<Item> {
  const { skip, take } = pageWindow(paging);
  return { items, total, nextCursor: skip + take < total ? String(skip + take) : null };
}

export function wholeList<Item>(items: Item[]): List<Item> {
  return { items, total: items.length, nextCursor: null };
}
