"use client";

import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { FieldsForm } from "@/components/ui/fields-form";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import { FormFooter } from "@/components/api/form-footer";

export function NewProductDialog({ onClose }: { onClose: () => void }): ReactNode {
  const router = useRouter();
  const create = useMutation(
    api.products.create.mutationOptions({
      onSuccess: ({ id }) => router.push(`/settings/products/${id}`),
    }),
  );

  function submit(read: (name: string) => string): void {
    const components = read("components")
      .split("\n")
      .filter((line) => line.trim());
    create.mutate({ name: read("name"), components });
  }

  return (
    <Dialog title="New product" onClose={onClose}>
      <FieldsForm onSubmit={submit}>
        <Field label="Name">
          <Input name="name" autoComplete="off" required />
        </Field>
        <Field label="Components" hint="One on each line.">
          <Textarea name="components" rows={4} placeholder={"Installer\nNetworking"} required />
        </Field>
        <FormFooter label="Add product" mutation={create} onCancel={onClose} />
      </FieldsForm>
    </Dialog>
  );
}
