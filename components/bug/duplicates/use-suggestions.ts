import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/client";
import type { SimilarBug } from "@/contract/similar";

const LIMIT = 6;

export function useSuggestions(
  id: number,
  enabled = true,
): { suggestions: SimilarBug[]; loading: boolean } {
  const { data, isLoading } = useQuery(
    api.similar.toBug.queryOptions({ input: { id, limit: LIMIT }, enabled }),
  );
  return { suggestions: data?.items ?? [], loading: isLoading };
}
