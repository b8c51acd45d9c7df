import { useQueries, useQuery, type UseQueryOptions } from "@tanstack/react-query";
import { api } from "@/components/api/client";

const PAGE = 400;

interface Lines {
  /** Undefined until it has arrived. */
  lineAt: (number: number) => string | undefined;
  error: Error | null;
  retry: () => void;
}

function pageQuery(id: number, page: number): UseQueryOptions<{ lines: string[] }> {
  return api.attachments.lines.queryOptions({
    input: { id, from: page * PAGE + 1, count: PAGE },
    staleTime: Infinity,
    gcTime: 30_000,
  });
}

/** One line, wherever the view has scrolled to. Line 0 is none. */
export function useLine(id: number, number: number): string | undefined {
  const { data } = useQuery({
    ...pageQuery(id, Math.floor((number - 1) / PAGE)),
    enabled: number > 0,
  });
  return data?.lines[(number - 1) % PAGE];
}

/** Loads the page of lines that is in view and those on either side. Pages scrolled past are cancelled. */
export function useLines(id: number, first: number, lineCount: number): Lines {
  const current = Math.floor((first - 1) / PAGE);
  const pages = [current, current + 1, current - 1].filter(
    (page) => page >= 0 && page * PAGE < lineCount,
  );
  const queries = useQueries({
    queries: pages.map((page) => pageQuery(id, page)),
  });
  return {
    lineAt: (number) =>
      queries[pages.indexOf(Math.floor((number - 1) / PAGE))]?.data?.lines[(number - 1) % PAGE],
    error: queries.find(({ error }) => error)?.error ?? null,
    retry: () => queries.forEach((query) => void query.refetch()),
  };
}
