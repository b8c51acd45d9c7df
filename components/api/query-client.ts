import { QueryClient } from "@tanstack/react-query";

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // "always": the server may be on this machine, so being offline says nothing about it.
      queries: { staleTime: 15_000, networkMode: "always", retry: false },
      mutations: { networkMode: "always" },
    },
  });
}
