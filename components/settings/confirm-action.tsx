"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ApiError } from "@/components/api/api-error";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";

interface ConfirmActionProps {
  title: string;
  description: string;
  confirmLabel: string;
  action: () => Promise<unknown>;
  onClose: () => void;
}

/** Asks before something that cannot be undone, and stays open to say why if it is refused. */
export function ConfirmAction({ action, ...dialog }: ConfirmActionProps): ReactNode {
  const run = useMutation({ mutationFn: action, onSuccess: dialog.onClose });
  return (
    <ConfirmDialog {...dialog} danger pending={run.isPending} onConfirm={() => run.mutate()}>
      <ApiError error={run.error} />
    </ConfirmDialog>
  );
}
