"use client";

import { useQuery } from "@tanstack/react-query";
import { Milestone } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/states";
import { ProductReleases } from "./product-releases";

export function ReleaseList(): ReactNode {
  const query = useQuery(api.releases.list.queryOptions());
  return (
    <QueryState query={query}>
      {({ items }) =>
        items.length === 0 ? (
          <EmptyState
            icon={Milestone}
            title="No releases yet"
            description="Set “Target release” on a bug, and that release appears here with its blockers and progress."
            action={<ButtonLink href="/bugs">Browse bugs</ButtonLink>}
          />
        ) : (
          [...new Set(items.map(({ product }) => product))].map((product) => (
            <ProductReleases
              key={product}
              product={product}
              releases={items.filter((release) => release.product === product)}
            />
          ))
        )
      }
    </QueryState>
  );
}
