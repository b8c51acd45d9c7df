import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/client";

export function useHasSamples(): boolean {
  return useQuery(api.samples.get.queryOptions({ staleTime: Infinity })).data?.present ?? false;
}
