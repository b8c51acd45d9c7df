"use client";

import { useQuery } from "@tanstack/react-query";
import { useSyncExternalStore, type ReactNode } from "react";
import { api } from "@/components/api/client";
import { NewBugForm } from "./new-bug-form";

const subscribeToNothing = () => (): void => {};

/** The server renders the form empty; in the browser it starts again, from the stored draft. */
export function NewBugView({ personId }: { personId: number }): ReactNode {
  const isInBrowser = useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
  const { data } = useQuery(api.products.list.queryOptions());
  return (
    <NewBugForm
      key={String(isInBrowser)}
      products={data?.items ?? []}
      personId={isInBrowser ? personId : null}
    />
  );
}
