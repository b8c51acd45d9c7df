import { useMutation, useQueryClient, type UseMutationResult } from "@tanstack/react-query";
import { api } from "@/components/api/client";
import { toastError } from "@/components/api/errors";
import type { SavedBug } from "@/contract/bug";

/** A one-click change. Nothing was typed, so a refusal is a toast, and the page catches up. */
export function useInstantWrite<Change>(
  send: (change: Change) => Promise<SavedBug>,
): UseMutationResult<SavedBug, Error, Change> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: send,
    onSuccess: (saved) =>
      queryClient.setQueryData(api.bugs.get.queryKey({ input: { id: saved.id } }), saved),
    onError: (error) => {
      toastError(error);
      void queryClient.invalidateQueries({ queryKey: api.bugs.get.key() });
    },
  });
}
