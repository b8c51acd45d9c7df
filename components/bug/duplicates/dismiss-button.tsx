import { useMutation } from "@tanstack/react-query";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { toastError } from "@/components/api/errors";
import { IconButton } from "@/components/ui/button";
import type { Pair } from "@/contract/similar";

export function DismissButton(pair: Pair): ReactNode {
  const restore = useMutation(api.similar.restore.mutationOptions({ onError: toastError }));
  const dismiss = useMutation(
    api.similar.dismiss.mutationOptions({
      onError: toastError,
      onSuccess: () => {
        const action = { label: "Undo", onClick: () => restore.mutate(pair) };
        toast(`Bug ${pair.otherId} will not be suggested here again`, { action });
      },
    }),
  );
  return (
    <IconButton
      label={`Not a duplicate: dismiss bug ${pair.otherId}`}
      loading={dismiss.isPending}
      onClick={() => dismiss.mutate(pair)}
    >
      <X />
    </IconButton>
  );
}
