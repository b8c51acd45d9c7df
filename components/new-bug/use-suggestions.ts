import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/components/api/client";
import { isLikely } from "@/components/bug/duplicates/use-suggestions";
import { useDebounced } from "@/components/ui/use-debounced";
import type { SimilarBug } from "@/contract/similar";
import { reportAsText } from "@/domain/bugs/fields";
import type { ImportedComment } from "@/domain/imports/imported-bug";
import type { DraftFields } from "./draft";

const SHOWN = 5;
const MIN_LENGTH = 8;
/** Characters that stay under the API's limit on a field in any script. */
const MAX_LENGTH = 250_000;

export interface Suggestions {
  state: "waiting" | "searching" | "failed" | "found";
  bugs: SimilarBug[];
  dismiss: (id: number) => void;
}

/** The bugs that a draft may duplicate, asked for whenever its author pauses. `fields` are redacted. */
export function useSuggestions(
  fields: DraftFields,
  isFiling: boolean,
  comments: ImportedComment[] = [],
): Suggestions {
  const [dismissed, setDismissed] = useState<number[]>([]);
  const settled = useDebounced(fields, 300);
  const { summary, product, component, version } = settled;
  const text = [reportAsText(settled), ...comments.map((comment) => comment.text)]
    .join("\n\n")
    .slice(0, MAX_LENGTH);
  const hasWords = (summary + text).trim().length >= MIN_LENGTH;
  const input = hasWords
    ? { summary, text, product, component, version, limit: 2 * SHOWN }
    : skipToken;
  // Asking again once it is filed would suggest the bug as its own duplicate.
  const query = useQuery(
    api.similar.toDraft.queryOptions({
      input,
      enabled: hasWords && !isFiling,
      placeholderData: keepPreviousData,
      gcTime: 0,
    }),
  );

  const dismiss = (id: number): void => setDismissed([...dismissed, id]);
  if (!hasWords) return { state: "waiting", bugs: [], dismiss };
  if (!query.data) return { state: query.isError ? "failed" : "searching", bugs: [], dismiss };
  const bugs = query.data.items.filter((bug) => isLikely(bug) && !dismissed.includes(bug.id));
  return { state: "found", bugs: bugs.slice(0, SHOWN), dismiss };
}
