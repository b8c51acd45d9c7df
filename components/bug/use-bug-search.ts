import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/client";
import { useDebounced } from "@/components/ui/use-debounced";
import type { FoundBug } from "@/contract/search";

const LIMIT = 8;
const NUMBER = /^(?:bug )?#?(\d+)$/i;
const ENDS_IN_PLAIN_WORD = /(?:^|\s)\p{L}{3,}$/u;

/** The last word may be unfinished, and a number may be written as "#12" or "bug 12". */
function toQuery(text: string): string {
  return NUMBER.exec(text)?.[1] ?? (ENDS_IN_PLAIN_WORD.test(text) ? `${text}*` : text);
}

interface BugSearch {
  bugs: FoundBug[];
  /** While it is set, `bugs` answers an earlier text. */
  loading: boolean;
  error: Error | null;
}

/** Finds other bugs while someone types. Without any text, those that changed last. */
export function useBugSearch(text: string, exceptId?: number): BugSearch {
  const settled = useDebounced(text);
  const { data, isPending, isPlaceholderData, error } = useQuery(
    api.search.bugs.queryOptions({
      input: { q: toQuery(settled.trim()), limit: LIMIT },
      placeholderData: keepPreviousData,
    }),
  );
  return {
    bugs: (data?.items ?? []).filter(({ id }) => id !== exceptId),
    loading: isPending || isPlaceholderData || settled !== text,
    error,
  };
}
