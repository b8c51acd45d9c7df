import { MutationCache, QueryClient } from "@tanstack/react-query";
import { isWorthRetrying } from "./errors";

declare module "@tanstack/react-query" {
  interface Register {
    /** `readOnly` marks a mutation that changes nothing, such as a preview. */
    mutationMeta: { readOnly?: boolean };
  }
}

export function createQueryClient(): QueryClient {
  const queryClient = new QueryClient({
    defaultOptions: {
      // "always": the server may be on this machine, so being offline says nothing about it.
      queries: {
        staleTime: 15_000,
        networkMode: "always",
        retry: (failures, error) => failures < 1 && isWorthRetrying(error),
      },
      mutations: { networkMode: "always" },
    },
    mutationCache: new MutationCache({
      // One write reaches lists, counts and other bugs, so all that is on screen is asked again.
      onSuccess: (_data, _variables, _result, mutation) => {
        if (!mutation.meta?.readOnly) void queryClient.invalidateQueries();
      },
    }),
  });
  return queryClient;
}
