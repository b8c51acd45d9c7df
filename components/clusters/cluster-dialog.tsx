import { useMutation, useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { api, client } from "@/components/api/client";
import { FormFooter } from "@/components/api/form-footer";
import { clusterHref } from "@/components/navigation/cluster-href";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import type { Cluster } from "@/contract/clusters";

type Typed = Record<"name" | "product" | "version" | "platform", string>;

/** Says what a cluster runs. Without `cluster`, it adds one. */
export function ClusterDialog({
  cluster,
  onClose,
}: {
  cluster?: Cluster;
  onClose: () => void;
}): ReactNode {
  const router = useRouter();
  const products = useQuery(api.products.list.queryOptions()).data?.items ?? [];
  // What was not touched follows the cluster, which may be upgraded while the dialog is open.
  const [changed, setChanged] = useState<Partial<Typed>>({});
  const typed: Typed = {
    name: cluster?.name ?? "",
    product: cluster?.product ?? products[0]?.name ?? "",
    version: cluster?.version ?? "",
    platform: cluster?.platform ?? "",
    ...changed,
  };
  const report = useMutation({
    mutationFn: () => {
      if (!cluster) return client.clusters.add(typed);
      const product = cluster.product === null ? typed.product : undefined;
      return client.clusters.edit({ name: cluster.name, product, ...changed });
    },
    onSuccess: ({ name }) => (cluster ? onClose() : router.push(clusterHref(name))),
  });
  const input = (name: keyof typeof typed): ReactNode => (
    <Input
      required={name !== "platform"}
      maxLength={255}
      value={typed[name]}
      onChange={({ target }) => setChanged({ ...changed, [name]: target.value })}
    />
  );
  return (
    <Dialog size="sm" title={cluster ? `Edit ${cluster.name}` : "Add a cluster"} onClose={onClose}>
      <Form pending={report.isPending} onSubmit={() => report.mutate()}>
        {!cluster && (
          <Field name="name" label="Name" hint="As its alerts and deployments spell it.">
            {input("name")}
          </Field>
        )}
        <Field name="product" label="Product">
          <Select
            value={typed.product}
            onChange={({ target }) => setChanged({ ...changed, product: target.value })}
          >
            {products.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
        </Field>
        <Field name="version" label="Version">
          {input("version")}
        </Field>
        <Field name="platform" label="Platform" optional>
          {input("platform")}
        </Field>
        <FormFooter label={cluster ? "Save" : "Add"} mutation={report} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
