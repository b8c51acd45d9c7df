"use client";

import { useQuery } from "@tanstack/react-query";
import { Megaphone } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { OffsetPagination } from "@/components/ui/offset-pagination";
import { EmptyState } from "@/components/ui/states";
import { Tabs } from "@/components/ui/tabs";
import type { AdvisoryFilter } from "@/contract/advisories";
import { AdvisoryTable } from "./advisory-table";

const VIEWS = [
  { state: undefined, label: "All" },
  { state: "unshipped", label: "In preparation" },
  { state: "shipped", label: "Shipped" },
  { state: "dropped", label: "Dropped" },
] as const;

function listHref(state?: string, offset = 0): string {
  const parameters = new URLSearchParams({
    ...(state && { state }),
    ...(offset > 0 && { cursor: String(offset) }),
  });
  return parameters.size > 0 ? `/advisories?${parameters.toString()}` : "/advisories";
}

export function AdvisoryList({ filter }: { filter: AdvisoryFilter }): ReactNode {
  const router = useRouter();
  const query = useQuery(api.advisories.list.queryOptions({ input: filter }));
  const offset = Number(filter.cursor ?? 0);
  const moveTo = (from: number): void => router.push(listHref(filter.state, from));
  return (
    <>
      <Tabs
        label="Advisories by state"
        tabs={VIEWS.map(({ state, label }) => ({
          label,
          href: listHref(state),
          current: state === filter.state,
        }))}
      />
      <QueryState query={query}>
        {(list) =>
          list.items.length === 0 ? (
            <EmptyState
              icon={Megaphone}
              title="No advisories here"
              description="An advisory announces a release’s verified fixes. Shipping it closes all of their bugs at once."
              action={<ButtonLink href="/releases">See what each release has ready</ButtonLink>}
            />
          ) : (
            <Card>
              <AdvisoryTable advisories={list.items} />
              <OffsetPagination
                list={list}
                offset={offset}
                pageSize={filter.limit}
                onMove={moveTo}
              />
            </Card>
          )
        }
      </QueryState>
    </>
  );
}
