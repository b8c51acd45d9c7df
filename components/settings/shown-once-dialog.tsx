import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { CopyBox } from "./copy-box";

export interface Secret {
  title: string;
  description: string;
  label: string;
  value: string;
  /** To be copied too, where the secret goes with one. */
  address?: string;
  note?: ReactNode;
}

/**
 * Shows its children, which make a secret, and then that secret. It is one dialog throughout, so
 * that the focus still returns to the button that opened it.
 */
export function ShownOnceDialog({
  secret,
  children,
  ...dialog
}: Omit<ComponentProps<typeof Dialog>, "children"> & {
  secret: Secret | undefined;
  children?: ReactNode;
}): ReactNode {
  if (!secret) return <Dialog {...dialog}>{children}</Dialog>;
  return (
    <Dialog
      isPrecious
      title={secret.title}
      description={secret.description}
      onClose={dialog.onClose}
    >
      {secret.address && (
        <>
          <p className="mb-1.5 font-medium">Address</p>
          <CopyBox label="Address" value={secret.address} />
          <p className="mt-3 mb-1.5 font-medium">{secret.label}</p>
        </>
      )}
      <CopyBox label={secret.label} value={secret.value} />
      {secret.note && <p className="text-muted mt-3 text-xs">{secret.note}</p>}
      <DialogFooter>
        <Button variant="primary" autoFocus onClick={dialog.onClose}>
          Done
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
