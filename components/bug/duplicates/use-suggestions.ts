import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/client";
import type { SimilarBug } from "@/contract/similar";

const LIMIT = 6;

/** Whether it is worth pointing out unasked. */
export function isLikely({ strength }: SimilarBug): boolean {
  return strength !== "weak";
}

export function useSuggestions(
  id: number,
  enabled = true,
): { suggestions: SimilarBug[]; loading: boolean; error: Error | null } {
  const { data, isLoading, error } = useQuery(
    api.similar.toBug.queryOptions({ input: { id, limit: LIMIT }, enabled }),
  );
  return { suggestions: data?.items ?? [], loading: isLoading, error };
}
