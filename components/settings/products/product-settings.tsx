"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { ApiError } from "@/components/api/api-error";
import { api, client } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import { FieldsForm, SubmitButton } from "@/components/ui/fields-form";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Section } from "@/components/ui/section";
import type { Product } from "@/contract/products";
import { ConfirmAction } from "../confirm-action";
import { ComponentsSection } from "./components-section";

export function ProductSettings({ id }: { id: number }): ReactNode {
  return (
    <QueryState query={useQuery(api.products.list.queryOptions())}>
      {({ items }) => {
        const product = items.find((candidate) => candidate.id === id);
        if (!product) return <p className="text-muted">This product has been removed.</p>;
        return (
          <>
            <ProductSection product={product} />
            <ComponentsSection product={product} />
          </>
        );
      }}
    </QueryState>
  );
}

function ProductSection({ product }: { product: Product }): ReactNode {
  const edit = useMutation(
    api.products.edit.mutationOptions({ onSuccess: () => toast.success("Product saved") }),
  );

  function submit(read: (name: string) => string): void {
    edit.mutate({
      id: product.id,
      name: read("name"),
      description: read("description").trim() || null,
      allowSelfVerification: !read("forbidSelfVerification"),
    });
  }

  return (
    <Section
      title={product.name}
      actions={<RemoveProduct product={product} />}
      className="wrap-anywhere"
    >
      <Card className="p-4">
        <FieldsForm onSubmit={submit}>
          <div className="grid gap-4 sm:grid-cols-[1fr_2fr]">
            <Field label="Name">
              <Input name="name" autoComplete="off" defaultValue={product.name} required />
            </Field>
            <Field label="Description" optional>
              <Input
                name="description"
                autoComplete="off"
                defaultValue={product.description ?? ""}
              />
            </Field>
          </div>
          <Checkbox
            name="forbidSelfVerification"
            defaultChecked={!product.allowSelfVerification}
            label="Forbid self-verification"
            hint="A bug’s assignee may not sign off their own fix."
          />
          <ApiError error={edit.error} />
          <SubmitButton variant="secondary" loading={edit.isPending} className="self-start">
            Save product
          </SubmitButton>
        </FieldsForm>
      </Card>
    </Section>
  );
}

function RemoveProduct({ product: { id, name } }: { product: Product }): ReactNode {
  const router = useRouter();
  const [removing, setRemoving] = useState(false);

  async function remove(): Promise<void> {
    await client.products.remove({ id });
    router.replace("/settings/products");
  }

  return (
    <>
      <Button size="sm" variant="ghost" onClick={() => setRemoving(true)}>
        Remove product
      </Button>
      {removing && (
        <ConfirmAction
          title={`Remove ${name}?`}
          description="Its components go with it. A product that has bugs cannot be removed."
          confirmLabel="Remove"
          action={remove}
          onClose={() => setRemoving(false)}
        />
      )}
    </>
  );
}
