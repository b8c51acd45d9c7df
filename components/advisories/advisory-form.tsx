"use client";

import { useQuery } from "@tanstack/react-query";
import { type ChangeEvent, type ReactNode, useState } from "react";
import { ApiError } from "@/components/api/api-error";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import type { AdvisoryFields } from "@/contract/advisories";
import { ADVISORY_KIND_LABELS } from "@/domain/advisories/advisory-workflow";
import { ADVISORY_KINDS } from "@/domain/bugs/vocabulary";

type AdvisoryValues = Required<AdvisoryFields>;

interface AdvisoryFormProps {
  initial: AdvisoryValues;
  submitLabel: string;
  saving: { isPending: boolean; error: Error | null };
  onSubmit: (values: AdvisoryValues) => void;
  onCancel: () => void;
  children?: ReactNode;
}

export function AdvisoryForm({
  initial,
  submitLabel,
  saving,
  onSubmit,
  onCancel,
  children,
}: AdvisoryFormProps): ReactNode {
  const [values, setValues] = useState(initial);
  const products =
    useQuery(api.products.list.queryOptions()).data?.items.map(({ name }) => name) ??
    [initial.product ?? []].flat();
  const releases =
    useQuery(api.releases.list.queryOptions()).data?.items.filter(
      ({ product }) => !values.product || product === values.product,
    ) ?? [];

  function bind(name: keyof AdvisoryValues): {
    value: string;
    onChange: (event: ChangeEvent<{ value: string }>) => void;
  } {
    return {
      value: values[name] ?? "",
      onChange: ({ target }) => setValues({ ...values, [name]: target.value || null }),
    };
  }

  return (
    <Form pending={saving.isPending} onSubmit={() => onSubmit(values)}>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Name">
          <Input required autoFocus maxLength={100} {...bind("name")} />
        </Field>
        <Field label="Kind">
          <Select {...bind("kind")}>
            {ADVISORY_KINDS.map((kind) => (
              <option key={kind} value={kind}>
                {ADVISORY_KIND_LABELS[kind]}
              </option>
            ))}
          </Select>
        </Field>
        <Field label="Product">
          <Select {...bind("product")}>
            <option value="">Any</option>
            {products.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
        </Field>
        <Field label="Target release" optional>
          <Input
            suggestions={[...new Set(releases.map(({ name }) => name))]}
            {...bind("release")}
          />
        </Field>
      </div>
      <Field label="Synopsis" optional>
        <Input {...bind("synopsis")} />
      </Field>
      <Field label="Where it is published" optional hint="Its bugs link here once it has shipped.">
        <Input type="url" placeholder="https://" {...bind("url")} />
      </Field>
      {children}
      <ApiError error={saving.error} />
      <DialogFooter className="mt-1">
        <Button onClick={onCancel}>Cancel</Button>
        <Button type="submit" variant="primary" loading={saving.isPending}>
          {submitLabel}
        </Button>
      </DialogFooter>
    </Form>
  );
}
