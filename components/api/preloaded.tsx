import { dehydrate, QueryClient, type DataTag, type QueryKey } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Hydrate } from "./hydrate";

interface Answer {
  key: QueryKey;
  data: unknown;
}

/** Pairs a query's key with the answer that the server already has, checking its type. */
export function preload<Data, Failure>(
  key: DataTag<QueryKey, Data, Failure>,
  data: NoInfer<Data>,
): Answer {
  return { key, data };
}

/** Hands a server page's data to the queries below it, so that they arrive rendered. */
export function Preloaded({
  answers,
  children,
}: {
  answers: Answer[];
  children: ReactNode;
}): ReactNode {
  const queryClient = new QueryClient();
  for (const { key, data } of answers) queryClient.setQueryData(key, data);
  return <Hydrate json={JSON.stringify(dehydrate(queryClient))}>{children}</Hydrate>;
}
