"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Fingerprint } from "lucide-react";
import { useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { FilterInput } from "@/components/ui/filter-input";
import { OffsetPagination } from "@/components/ui/offset-pagination";
import { EmptyState } from "@/components/ui/states";
import { Tabs } from "@/components/ui/tabs";
import { useDebounced } from "@/components/ui/use-debounced";
import { RECENT_DAYS, SIGNATURE_VIEWS, type SignatureView } from "@/contract/signatures";
import { listParams, PAGE_SIZE, toListInput, writeListParams } from "./list-address";
import { SignatureTable } from "./signature-table";

const VIEWS: Record<SignatureView, { label: string; empty: string; advice: string }> = {
  all: {
    label: "All",
    empty: "No signatures yet",
    advice: "They are taken from the errors in bug reports, comments and recorded diagnoses.",
  },
  seen: {
    label: "Seen lately",
    empty: `Nothing was seen in the last ${RECENT_DAYS} days`,
    advice: "Record a diagnosis, or point Alertmanager at Fixline, to see what your clusters hit.",
  },
  unfiled: {
    label: "No bug yet",
    empty: "No error is waiting for a bug",
    advice: "Errors that clusters report and no bug has are listed here, the most frequent first.",
  },
  muted: {
    label: "Muted",
    empty: "Nothing is muted",
    advice: "Mute a signature on its page to keep it out of diagnoses and sightings.",
  },
};

export function SignatureList(): ReactNode {
  const [params, setParams] = useQueryStates(listParams);
  const input = toListInput({ ...params, q: useDebounced(params.q) });
  const query = useQuery(
    api.signatures.list.queryOptions({ input, placeholderData: keepPreviousData }),
  );
  const { view, q, from } = params;
  const tabs = SIGNATURE_VIEWS.map((name) => ({
    href: writeListParams("/signatures", { view: name, q }),
    label: VIEWS[name].label,
    current: name === view,
  }));

  function moveTo(offset: number): void {
    void setParams({ from: offset }, { history: "push", scroll: true });
  }

  return (
    <div className="flex flex-col gap-3">
      <Tabs label="Views" tabs={tabs} />
      <FilterInput
        label="Filter signatures"
        placeholder="Filter by words, or a hash"
        value={q}
        onChange={(text) => void setParams({ q: text, from: 0 })}
      />
      <Card>
        <QueryState query={query}>
          {(list) => (
            <>
              {list.items.length > 0 ? (
                <SignatureTable signatures={list.items} />
              ) : (
                <EmptyState
                  icon={Fingerprint}
                  title={q ? "No signature has those words" : VIEWS[view].empty}
                  description={q ? "To look up a whole log line, diagnose it." : VIEWS[view].advice}
                  action={<ButtonLink href="/diagnose">Diagnose a log</ButtonLink>}
                />
              )}
              <OffsetPagination list={list} offset={from} pageSize={PAGE_SIZE} onMove={moveTo} />
            </>
          )}
        </QueryState>
      </Card>
    </div>
  );
}
