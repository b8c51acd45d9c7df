"use client";

import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { ApiError } from "@/components/api/api-error";
import { api } from "@/components/api/client";
import { FieldsForm, SubmitButton } from "@/components/auth/fields-form";
import { Card } from "@/components/ui/card";
import { Input } from "@/components/ui/input";
import { Section } from "@/components/ui/section";
import { Table, Th } from "@/components/ui/table";
import type { Product } from "@/contract/products";
import { ComponentRow } from "./component-row";

export function ComponentsSection({
  product: { id, components },
}: {
  product: Product;
}): ReactNode {
  const add = useMutation(api.products.addComponent.mutationOptions());
  return (
    <Section
      title="Components"
      count={components.length}
      description="A new bug starts with its component’s assignee and QA contact."
    >
      <Card>
        <Table label="Components" className="min-w-xl table-fixed">
          <thead>
            <tr>
              <Th>Name</Th>
              <Th className="w-52">Default assignee</Th>
              <Th className="w-52">Default QA contact</Th>
              <Th className="w-13">
                <span className="sr-only">Actions</span>
              </Th>
            </tr>
          </thead>
          <tbody>
            {components.map((component) => (
              <ComponentRow key={component.id} component={component} />
            ))}
          </tbody>
        </Table>
        <FieldsForm
          className="gap-2 border-t p-3"
          onSubmit={(read, form) =>
            add.mutate({ id, name: read("name") }, { onSuccess: () => form.reset() })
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
      </Card>
    </Section>
  );
}
