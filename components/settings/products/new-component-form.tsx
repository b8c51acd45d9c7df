import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { ApiError } from "@/components/api/api-error";
import { api } from "@/components/api/client";
import { FieldsForm, SubmitButton } from "@/components/ui/fields-form";
import { Input } from "@/components/ui/input";

export function NewComponentForm({ productId }: { productId: number }): ReactNode {
  const add = useMutation(
    api.products.addComponent.mutationOptions({
      // Its row may be far down the list.
      onSuccess: () => toast.success("Component added"),
    }),
  );
  return (
    <FieldsForm
      className="gap-2 p-3 lg:border-b"
      onSubmit={(read, form) =>
        add.mutate({ id: productId, name: read("name") }, { onSuccess: () => form.reset() })
      }
    >
      <div className="flex gap-2">
        <Input
          name="name"
          aria-label="New component"
          placeholder="New component"
          autoComplete="off"
          required
          className="max-w-64"
        />
        <SubmitButton variant="secondary" loading={add.isPending}>
          <Plus /> Add
        </SubmitButton>
      </div>
      <ApiError error={add.error} />
    </FieldsForm>
  );
}
