"use client";

import { useQuery } from "@tanstack/react-query";
import { useSyncExternalStore, type ReactNode } from "react";
import { api } from "@/components/api/client";
import { NewBugForm } from "./new-bug-form";

const subscribeToNothing = () => (): void => {};

interface NewBugViewProps {
  personId: number;
  /** The product of the last bug that this person filed. */
  usualProduct: string | null;
}

/** The server renders the form empty; in the browser it starts again, from the stored draft. */
export function NewBugView({ personId, usualProduct }: NewBugViewProps): ReactNode {
  const isInBrowser = useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
  const { data } = useQuery(api.products.list.queryOptions());
  return (
    <NewBugForm
      key={String(isInBrowser)}
      usualProduct={usualProduct}
      products={data?.items ?? []}
      personId={isInBrowser ? personId : null}
    />
  );
}
