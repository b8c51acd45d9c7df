import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { api, client } from "@/components/api/client";
import { useBugWrite } from "@/components/bug/use-bug-write";
import { Combobox } from "@/components/ui/combobox";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import type { BugFields } from "@/contract/bug-inputs";
import { listComponentOptions, toComponentValue } from "@/components/bug/fields/component-options";
import { ActionFooter, type ActionDialogProps } from "./action-footer";
import { useBugAction } from "./use-bug-action";

export function CloneDialog({ bug, onClose }: ActionDialogProps): ReactNode {
  const { goToBug } = useBugAction();
  const products = useQuery(api.products.list.queryOptions());
  const options = listComponentOptions(products.data?.items ?? [], bug);
  const [summary, setSummary] = useState(bug.summary);
  const [component, setComponent] = useState(toComponentValue(bug));
  const clone = useBugWrite(
    bug,
    (fields: BugFields) => client.bugs.clone({ ...fields, id: bug.id }),
    goToBug,
  );

  function submit(): void {
    clone.save({ summary, ...options.find(({ value }) => value === component)?.fields });
  }

  return (
    <Dialog
      title={`Clone bug ${bug.id}`}
      description="Files a separate bug with a copy of this report. For the same fix in an older release, backport it instead."
      onClose={onClose}
    >
      <Form onSubmit={submit} pending={clone.pending}>
        <Field label="Summary">
          <Input required value={summary} onChange={(event) => setSummary(event.target.value)} />
        </Field>
        <Field label="Component">
          <Combobox label="Component" options={options} value={component} onSelect={setComponent} />
        </Field>
        <ActionFooter write={clone} label="Create clone" onClose={onClose} />
      </Form>
    </Dialog>
  );
}
