import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { GitCommitHorizontal, GitPullRequest } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import { Card } from "@/components/ui/card";
import { ExternalLink } from "@/components/ui/link";
import { OffsetPagination } from "@/components/ui/offset-pagination";
import { Section } from "@/components/ui/section";
import type { BuildItem } from "@/contract/builds";
import { isCommit } from "@/domain/builds/build-item";
import { recogniseLink } from "@/domain/links/recognise-link";
import { ITEMS_ON_A_PAGE, itemsInput } from "./items-input";

const HASH_SHOWN = 10;

export function BuildItems({ id }: { id: number }): ReactNode {
  const [offset, setOffset] = useState(0);
  const query = useQuery(
    api.builds.items.queryOptions({
      input: itemsInput(id, offset),
      placeholderData: keepPreviousData,
    }),
  );
  if (query.data?.total === 0) return null;
  return (
    <Section title="Commits and changes" count={query.data?.total}>
      <Card>
        <QueryState query={query}>
          {(list) => (
            <>
              <ul className="px-3 py-1.5">
                {list.items.map((item) => (
                  <Item key={item.ref} item={item} />
                ))}
              </ul>
              <OffsetPagination
                list={list}
                offset={offset}
                pageSize={ITEMS_ON_A_PAGE}
                onMove={setOffset}
              />
            </>
          )}
        </QueryState>
      </Card>
    </Section>
  );
}

function Item({ item: { ref, title } }: { item: BuildItem }): ReactNode {
  const Icon = isCommit(ref) ? GitCommitHorizontal : GitPullRequest;
  return (
    <li className="flex items-start gap-2 py-1">
      <Icon className="text-muted mt-1 size-3.5 shrink-0" />
      <div className="flex min-w-0 flex-1 gap-x-4 wrap-anywhere max-sm:flex-col">
        {title && <span className="min-w-0 flex-1">{title}</span>}
        {isCommit(ref) ? (
          <span title={ref} className="text-muted font-mono text-xs leading-5">
            {ref.slice(0, HASH_SHOWN)}
          </span>
        ) : (
          <ExternalLink href={ref} className="link w-fit">
            {recogniseLink(ref).label}
          </ExternalLink>
        )}
      </div>
    </li>
  );
}
