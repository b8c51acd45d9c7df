"use client";

import { useMutation } from "@tanstack/react-query";
import { FlaskConical } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ApiError } from "@/components/api/api-error";
import { api } from "@/components/api/client";
import { useViewer } from "@/components/shell/viewer";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { isAdmin } from "@/domain/permissions/permissions";

export function SamplesBanner(): ReactNode {
  const viewer = useViewer();
  const [isAsking, setAsking] = useState(false);
  return (
    <section
      aria-label="Sample data"
      className="bg-subtle text-muted flex min-h-9 items-center gap-2 border-b px-4 py-1 text-xs md:px-6"
    >
      <FlaskConical aria-hidden className="size-3.5 shrink-0" />
      <p className="min-w-0 flex-1">
        The sample products Larkspur and Basalt, their bugs and their people are made up.
      </p>
      {isAdmin(viewer) && (
        <Button size="sm" variant="ghost" onClick={() => setAsking(true)}>
          Remove sample data
        </Button>
      )}
      {isAsking && <RemoveDialog onClose={() => setAsking(false)} />}
    </section>
  );
}

function RemoveDialog({ onClose }: { onClose: () => void }): ReactNode {
  const remove = useMutation(
    api.samples.remove.mutationOptions({
      // The open page may be a sample's, so nothing is fetched again: the dashboard loads afresh.
      meta: { readOnly: true },
      onSuccess: () => location.assign("/"),
    }),
  );
  return (
    <ConfirmDialog
      danger
      title="Remove the sample data?"
      description="The made-up bugs go for good, with any comments and files added to them, and so do their people, advisories and sightings. Bugs that you filed or cloned stay, with the products that they are in."
      confirmLabel="Remove"
      pending={remove.isPending || remove.isSuccess}
      onConfirm={() => remove.mutate(undefined)}
      onClose={onClose}
    >
      <ApiError error={remove.error} />
    </ConfirmDialog>
  );
}
