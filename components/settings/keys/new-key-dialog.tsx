"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { FieldsForm } from "@/components/auth/fields-form";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { CopyBox } from "../copy-box";
import { FormFooter } from "../form-footer";

export function NewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const create = useMutation(api.keys.create.mutationOptions());
  if (create.data) {
    return (
      <Dialog
        title="Copy your new key"
        description="It is not shown again: Fixline keeps only its hash."
        onClose={onClose}
      >
        <CopyBox label="API key" value={create.data.key} />
        <p className="text-muted mt-3 text-xs">
          Send it as <code>Authorization: Bearer KEY</code>, or set <code>FIXLINE_API_KEY</code> for
          the command.
        </p>
        <DialogFooter>
          <Button variant="primary" autoFocus onClick={onClose}>
            Done
          </Button>
        </DialogFooter>
      </Dialog>
    );
  }
  return (
    <Dialog title="New API key" onClose={onClose}>
      <FieldsForm onSubmit={(read) => create.mutate({ name: read("name") })}>
        <Field label="Name" hint="What will use it, so that you know which to revoke.">
          <Input name="name" placeholder="Nightly install job" autoComplete="off" required />
        </Field>
        <FormFooter label="Create key" mutation={create} onCancel={onClose} />
      </FieldsForm>
    </Dialog>
  );
}
