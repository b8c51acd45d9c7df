import type { ComponentProps, ReactNode } from "react";
import { FieldsForm } from "@/components/ui/fields-form";
import { FormFooter } from "@/components/api/form-footer";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import type { NewWebhook, Webhook } from "@/contract/webhooks";

interface WebhookFormProps extends ComponentProps<typeof FormFooter> {
  webhook?: Webhook;
  onSubmit: (fields: NewWebhook) => void;
}

export function WebhookForm({ webhook, onSubmit, ...footer }: WebhookFormProps): ReactNode {
  return (
    <FieldsForm
      onSubmit={(read) =>
        onSubmit({
          name: read("name"),
          url: read("url"),
          includeConfidential: read("includeConfidential") === "on",
        })
      }
    >
      <Field label="Name">
        <Input
          name="name"
          defaultValue={webhook?.name}
          placeholder="Release pipeline"
          autoComplete="off"
          required
        />
      </Field>
      <Field label="URL" hint="It has ten seconds to answer with a 2xx status.">
        <Input
          name="url"
          type="url"
          defaultValue={webhook?.url}
          placeholder="https://ci.example.org/hooks/fixline"
          autoComplete="off"
          required
        />
      </Field>
      <Checkbox
        name="includeConfidential"
        defaultChecked={webhook?.includeConfidential}
        label="Include confidential bugs and private comments"
        hint="Only for a receiver that may know all that your developers do."
      />
      <FormFooter {...footer} />
    </FieldsForm>
  );
}
