"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ShieldCheck } from "lucide-react";
import { useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import { Button } from "@/components/ui/button";
import { PageBody, PageHeader } from "@/components/ui/page";
import { Segmented } from "@/components/ui/segmented";
import { Select } from "@/components/ui/select";
import { EmptyState } from "@/components/ui/states";
import { useShortcut } from "@/components/ui/use-shortcut";
import { NONE } from "@/domain/query/fields";
import { QueueBug } from "./queue-bug";
import { QueueList } from "./queue-list";
import { queueFilter, queueParameters } from "./queue-parameters";

const SCOPES = [
  { value: "mine", label: "For me" },
  { value: "all", label: "Everyone" },
] as const;

export function QaQueue(): ReactNode {
  const [parameters, setParameters] = useQueryStates(queueParameters);
  const { scope, build, bug: chosen } = parameters;
  const query = useQuery(
    api.qa.queue.queryOptions({
      input: queueFilter(parameters),
      placeholderData: keepPreviousData,
      refetchOnWindowFocus: false,
    }),
  );
  const items = query.data?.items ?? [];
  const currentId = chosen ?? items[0]?.id;
  const choose = (bug: number | null): void => void setParameters({ bug });

  function neighbour(step: number): number | null {
    const place = items.findIndex(({ id }) => id === currentId);
    const next = items.at((place + step) % items.length)?.id ?? null;
    return next === currentId ? null : next;
  }
  useShortcut({ keys: "j", label: "Next bug", group: "QA queue" }, () => choose(neighbour(1)));
  useShortcut({ keys: "k", label: "Previous bug", group: "QA queue" }, () => choose(neighbour(-1)));

  const filters = (
    <>
      <Segmented
        label="Whose bugs"
        options={SCOPES}
        value={scope}
        onChange={(value) => void setParameters({ scope: value, bug: null })}
      />
      <div className="w-44">
        <Select
          aria-label="Build"
          value={build ?? ""}
          onChange={({ target }) => void setParameters({ build: target.value || null, bug: null })}
        >
          <option value="">All builds</option>
          {query.data?.builds.map((row) => (
            <option key={row.build} value={row.build ?? NONE}>
              {row.build ?? "No build given"} ({row.count})
            </option>
          ))}
        </Select>
      </div>
    </>
  );
  const widen = (scope === "mine" || build) && (
    <Button onClick={() => void setParameters({ scope: "all", build: null })}>
      Show the whole queue
    </Button>
  );

  return (
    <>
      <PageHeader
        title="QA queue"
        description="The most severe first, then the longest waiting."
        actions={filters}
      />
      <PageBody width="full">
        <QueryState query={query}>
          {(queue) =>
            currentId === undefined ? (
              <EmptyState
                icon={ShieldCheck}
                title="Nothing to verify"
                description="Bugs arrive here when a developer hands their fix to QA."
                action={widen}
              />
            ) : (
              <div className="grid items-start gap-6 lg:grid-cols-[20rem_minmax(0,52rem)]">
                <QueueList queue={queue} currentId={currentId} onChoose={choose} />
                <QueueBug key={currentId} id={currentId} onNext={() => choose(neighbour(1))} />
              </div>
            )
          }
        </QueryState>
      </PageBody>
    </>
  );
}
