"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import type { FormPartProps } from "./log-input";

export function CircumstanceFields({
  form,
  setForm,
  foundVersion,
}: FormPartProps & { foundVersion?: string | null }): ReactNode {
  const products = useQuery(api.products.list.queryOptions()).data?.items ?? [];
  const found = form.version === "" ? foundVersion : null;
  return (
    <div className="flex flex-col gap-3">
      <Field
        label="Version you run"
        hint={found ? `Found ${found} in the log.` : "Tells you whether you have the fix."}
      >
        <Input
          maxLength={255}
          placeholder={found ?? "Such as 4.14.2"}
          value={form.version}
          onChange={(event) => setForm({ ...form, version: event.target.value })}
        />
      </Field>
      <Field label="Product" optional>
        <Select
          value={form.product}
          onChange={(event) => setForm({ ...form, product: event.target.value })}
        >
          <option value="">Any</option>
          {products.map(({ id, name }) => (
            <option key={id}>{name}</option>
          ))}
        </Select>
      </Field>
    </div>
  );
}
