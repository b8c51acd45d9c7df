import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ErrorState, LoadingState } from "@/components/ui/states";
import { readFailure } from "./errors";

interface QueryStateProps<Data> {
  query: UseQueryResult<Data>;
  /** How many placeholder rows stand in while it loads. */
  rows?: number;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or that it is loading or failed. Data stays when a refresh fails. */
export function QueryState<Data>({ query, rows, children }: QueryStateProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <LoadingState rows={rows} />;
  return (
    <ErrorState message={readFailure(query.error).message} onRetry={() => void query.refetch()} />
  );
}
