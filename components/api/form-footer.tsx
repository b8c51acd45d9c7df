import type { ReactNode } from "react";
import { ApiError } from "./api-error";
import { Button } from "@/components/ui/button";
import { DialogFooter } from "@/components/ui/dialog";

interface FormFooterProps {
  label: string;
  mutation: { error: unknown; isPending: boolean };
  disabled?: boolean;
  onCancel: () => void;
}

/** The end of a form in a dialog: why it was refused, and its two buttons. */
export function FormFooter({ label, mutation, disabled, onCancel }: FormFooterProps): ReactNode {
  return (
    <>
      <ApiError error={mutation.error} />
      <DialogFooter className="mt-1">
        <Button onClick={onCancel}>Cancel</Button>
        <Button type="submit" variant="primary" disabled={disabled} loading={mutation.isPending}>
          {label}
        </Button>
      </DialogFooter>
    </>
  );
}
