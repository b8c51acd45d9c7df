"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import { buildsHref } from "@/components/navigation/release-href";
import { Card } from "@/components/ui/card";
import { OffsetPagination } from "@/components/ui/offset-pagination";
import type { BuildFilter } from "@/contract/builds";
import { BuildTable } from "./build-table";
import { FirstBuild } from "./first-build";

export function BuildList({ filter }: { filter: BuildFilter }): ReactNode {
  const router = useRouter();
  const query = useQuery(api.builds.list.queryOptions({ input: filter }));
  const { product, stream, limit } = filter;
  const offset = Number(filter.cursor ?? 0);
  const moveTo = (from: number): void =>
    router.push(buildsHref({ product, stream, cursor: String(from) }));
  return (
    <QueryState query={query}>
      {(list) =>
        list.total === 0 ? (
          <FirstBuild />
        ) : (
          <Card>
            <BuildTable builds={list.items} withProduct={!product} />
            <OffsetPagination list={list} offset={offset} pageSize={limit} onMove={moveTo} />
          </Card>
        )
      }
    </QueryState>
  );
}
