"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { FieldsForm } from "@/components/ui/fields-form";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { FormFooter } from "@/components/api/form-footer";
import { ShownOnceDialog } from "../shown-once-dialog";

export function NewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const create = useMutation(api.keys.create.mutationOptions());
  const secret = create.data && {
    title: "Copy your new key",
    description: "It is not shown again: Fixline keeps only its hash.",
    label: "API key",
    value: create.data.key,
    note: (
      <>
        Send it as <code>Authorization: Bearer KEY</code>, or set <code>FIXLINE_API_KEY</code> for
        the command.
      </>
    ),
  };
  return (
    <ShownOnceDialog title="New API key" secret={secret} onClose={onClose}>
      <FieldsForm onSubmit={(read) => create.mutate({ name: read("name") })}>
        <Field label="Name" hint="What will use it, so that you know which to revoke.">
          <Input name="name" placeholder="Nightly install job" autoComplete="off" required />
        </Field>
        <FormFooter label="Create key" mutation={create} onCancel={onClose} />
      </FieldsForm>
    </ShownOnceDialog>
  );
}
