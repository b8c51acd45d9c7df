import { skipToken, useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/client";
import { useDebounced } from "@/components/ui/use-debounced";
import {
  type Completion,
  type CompletionSpot,
  listCompletions,
} from "@/domain/query/complete-query";

const SHOWN = 10;

/** What the language itself offers at the cursor, then the tracker's own names and versions. */
export function useCompletions(spot: CompletionSpot | null): Completion[] {
  const typed = useDebounced(spot?.typed ?? "", 120).slice(0, 255);
  const field = spot?.needsLookup ? spot.field : null;
  const { data } = useQuery(
    api.search.values.queryOptions({ input: field ? { field, typed } : skipToken }),
  );
  if (!spot) return [];
  const looked = (data?.items ?? []).map(({ value, label }) => ({
    value,
    help: label === value ? undefined : label,
  }));
  return [
    ...new Map(
      [...listCompletions(spot), ...looked].map((completion) => [completion.value, completion]),
    ).values(),
  ].slice(0, SHOWN);
}
