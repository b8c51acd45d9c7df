import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ApiError } from "@/components/api/api-error";
import { api } from "@/components/api/client";
import { CopyBox } from "@/components/settings/copy-box";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import type { Webhook } from "@/contract/webhooks";
import { WebhookForm } from "./webhook-form";

interface Closable {
  onClose: () => void;
}

export function NewWebhookDialog({ onClose }: Closable): ReactNode {
  const create = useMutation(api.webhooks.create.mutationOptions());
  if (create.data) return <SecretDialog secret={create.data.secret} onClose={onClose} />;
  return (
    <Dialog title="New webhook" onClose={onClose}>
      <WebhookForm
        label="Add webhook"
        mutation={create}
        onSubmit={(fields) => create.mutate(fields)}
        onCancel={onClose}
      />
    </Dialog>
  );
}

export function EditWebhookDialog({
  webhook,
  onClose,
}: Closable & { webhook: Webhook }): ReactNode {
  const edit = useMutation(api.webhooks.edit.mutationOptions({ onSuccess: onClose }));
  return (
    <Dialog title="Edit webhook" onClose={onClose}>
      <WebhookForm
        webhook={webhook}
        label="Save"
        mutation={edit}
        onSubmit={(fields) => edit.mutate({ id: webhook.id, ...fields })}
        onCancel={onClose}
      />
    </Dialog>
  );
}

export function ReplaceSecretDialog({
  webhook,
  onClose,
}: Closable & { webhook: Webhook }): ReactNode {
  const replace = useMutation(api.webhooks.replaceSecret.mutationOptions());
  if (replace.data) return <SecretDialog secret={replace.data.secret} onClose={onClose} />;
  return (
    <ConfirmDialog
      title={`Replace the secret of “${webhook.name}”?`}
      description="The old one stops at once. Deliveries that the receiver refuses until it has the new one are tried again."
      confirmLabel="Replace secret"
      danger
      pending={replace.isPending}
      onConfirm={() => replace.mutate({ id: webhook.id })}
      onClose={onClose}
    >
      <ApiError error={replace.error} />
    </ConfirmDialog>
  );
}

function SecretDialog({ secret, onClose }: Closable & { secret: string }): ReactNode {
  return (
    <Dialog
      title="Copy the signing secret"
      description="It is not shown again. With it, the receiver checks that a request came from Fixline."
      onClose={onClose}
    >
      <CopyBox label="Signing secret" value={secret} />
      <DialogFooter>
        <Button variant="primary" autoFocus onClick={onClose}>
          Done
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
