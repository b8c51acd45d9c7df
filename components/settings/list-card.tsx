import type { UseQueryResult } from "@tanstack/react-query";
import type { ComponentProps, ReactNode } from "react";
import { QueryState } from "@/components/api/query-state";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/states";
import type { List } from "@/contract/common";
import { ListPages } from "./list-pages";

interface ListCardProps<Item> {
  query: UseQueryResult<List<Item>>;
  empty: ComponentProps<typeof EmptyState>;
  /** One `li`, with its key. */
  children: (item: Item) => ReactNode;
}

export function ListCard<Item>({ query, empty, children }: ListCardProps<Item>): ReactNode {
  return (
    <Card className="overflow-hidden">
      <QueryState query={query}>
        {(list) =>
          list.total === 0 ? (
            <EmptyState {...empty} />
          ) : (
            <>
              <ul className="divide-y">{list.items.map((item) => children(item))}</ul>
              <ListPages list={list} />
            </>
          )
        }
      </QueryState>
    </Card>
  );
}
