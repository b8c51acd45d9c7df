"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import { Card } from "@/components/ui/card";
import { formatNumber } from "@/components/ui/format";
import { Link } from "@/components/ui/link";
import { RelativeTime } from "@/components/ui/relative-time";
import { Section } from "@/components/ui/section";
import type { ImportRun } from "@/contract/imports";
import { isWorking, nameRun, RunStateBadge } from "./run-state";

export function RecentImports({ input }: { input: { limit: number } }): ReactNode {
  const runs = useQuery(
    api.imports.list.queryOptions({
      input,
      refetchInterval: ({ state }) => (state.data?.items.some(isWorking) ? 2000 : false),
    }),
  );
  return (
    <Section title="Recent imports">
      <QueryState query={runs}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="text-muted">
              None yet. An import is safe to repeat: a newer export updates its bugs and keeps your
              edits.
            </p>
          ) : (
            <Card>
              <ul className="divide-y">
                {items.map((run) => (
                  <RunRow key={run.id} run={run} />
                ))}
              </ul>
            </Card>
          )
        }
      </QueryState>
    </Section>
  );
}

function RunRow({ run }: { run: ImportRun }): ReactNode {
  const { report } = run;
  return (
    <li className="flex min-h-10 flex-wrap items-center gap-x-3 gap-y-1 px-3 py-2">
      <Link
        href={`/import/${run.id}`}
        className="min-w-0 flex-1 basis-40 truncate font-medium hover:underline"
      >
        {nameRun(run)}
      </Link>
      {report && (
        <span className="text-muted">
          {formatNumber(report.created)} created, {formatNumber(report.updated)} updated
        </span>
      )}
      <RunStateBadge state={run.state} />
      <span className="text-muted min-w-16 text-right">
        <RelativeTime date={run.createdAt} />
      </span>
    </li>
  );
}
