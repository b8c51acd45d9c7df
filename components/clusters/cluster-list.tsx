"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import { useViewer } from "@/components/people/viewer";
import { LostAlertsNotice } from "@/components/signatures/lost-alerts-notice";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { FilterInput } from "@/components/ui/filter-input";
import { PageBody, PageHeader } from "@/components/ui/page";
import { OffsetPagination } from "@/components/ui/offset-pagination";
import { Tabs } from "@/components/ui/tabs";
import { useDebounced } from "@/components/ui/use-debounced";
import { isStaff } from "@/domain/permissions/permissions";
import { ClusterDialog } from "./cluster-dialog";
import { ClusterTable } from "./cluster-table";
import { listParams, PAGE_SIZE, toListInput, writeListParams } from "./list-address";
import { NoClusters } from "./no-clusters";

export function ClusterList(): ReactNode {
  const [params, setParams] = useQueryStates(listParams);
  const [isAdding, setIsAdding] = useState(false);
  const input = toListInput({ ...params, q: useDebounced(params.q) });
  const query = useQuery(
    api.clusters.list.queryOptions({ input, placeholderData: keepPreviousData }),
  );
  const { retired, q, from } = params;
  const tabs = [false, true].map((value) => ({
    href: writeListParams("/clusters", { retired: value, q }),
    label: value ? "Retired" : "In service",
    current: value === retired,
  }));
  const moveTo = (offset: number): void =>
    void setParams({ from: offset }, { history: "push", scroll: true });

  return (
    <>
      <PageHeader
        title="Clusters"
        description="What each one runs, and the bugs that it has hit."
        actions={
          isStaff(useViewer()) && (
            <Button onClick={() => setIsAdding(true)}>
              <Plus /> Add a cluster
            </Button>
          )
        }
      />
      <PageBody className="gap-3">
        <LostAlertsNotice />
        <Tabs label="Views" tabs={tabs} />
        <FilterInput
          label="Filter clusters"
          placeholder="Filter by name, product, version or platform"
          value={q}
          onChange={(text) => void setParams({ q: text, from: 0 })}
        />
        <Card>
          <QueryState query={query}>
            {(list) => (
              <>
                {list.items.length > 0 ? (
                  <ClusterTable clusters={list.items} />
                ) : (
                  <NoClusters {...params} />
                )}
                <OffsetPagination list={list} offset={from} pageSize={PAGE_SIZE} onMove={moveTo} />
              </>
            )}
          </QueryState>
        </Card>
      </PageBody>
      {isAdding && <ClusterDialog onClose={() => setIsAdding(false)} />}
    </>
  );
}
