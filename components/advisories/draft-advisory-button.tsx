"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import { useViewer } from "@/components/shell/viewer";
import { Button, type ButtonProps } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { Dialog } from "@/components/ui/dialog";
import { isStaff } from "@/domain/permissions/permissions";
import { AdvisoryForm } from "./advisory-form";
import { advisoryHref } from "./advisory-href";

interface ForRelease {
  product?: string;
  release?: string;
}

export function DraftAdvisoryButton({
  product,
  release,
  ...look
}: ForRelease & Pick<ButtonProps, "variant" | "size">): ReactNode {
  const [open, setOpen] = useState(false);
  if (!isStaff(useViewer())) return null;
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        <Plus /> Draft advisory
      </Button>
      {open && <DraftDialog product={product} release={release} onClose={() => setOpen(false)} />}
    </>
  );
}

function DraftDialog({
  product,
  release,
  onClose,
}: ForRelease & { onClose: () => void }): ReactNode {
  const router = useRouter();
  const [sweep, setSweep] = useState(true);
  const latest = useQuery(api.advisories.list.queryOptions({ input: { limit: 1 }, gcTime: 0 }));
  const create = useMutation(
    api.advisories.create.mutationOptions({
      onSuccess: ({ name }) => router.push(advisoryHref(name)),
    }),
  );
  return (
    <Dialog title="Draft an advisory" onClose={onClose}>
      <QueryState query={latest}>
        {({ nextName }) => (
          <AdvisoryForm
            initial={{
              name: nextName,
              kind: "bugfix",
              product: product ?? null,
              release: release ?? null,
              synopsis: release ? `${product} ${release} bug fix update` : null,
              url: null,
            }}
            submitLabel="Create draft"
            saving={{ isPending: create.isPending || create.isSuccess, error: create.error }}
            onSubmit={(values) =>
              create.mutate({ ...values, sweep: sweep && values.release !== null })
            }
            onCancel={onClose}
          >
            <Checkbox
              label="Add the release’s verified bugs"
              checked={sweep}
              onChange={({ target }) => setSweep(target.checked)}
            />
          </AdvisoryForm>
        )}
      </QueryState>
    </Dialog>
  );
}
