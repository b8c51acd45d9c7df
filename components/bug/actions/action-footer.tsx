import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { DialogFooter } from "@/components/ui/dialog";
import type { Bug } from "@/contract/bug";
import { WriteError } from "@/components/bug/write-error";

export interface ActionDialogProps {
  bug: Bug;
  onClose: () => void;
}

interface ActionFooterProps {
  write: { error: Error | null; pending: boolean };
  label: string;
  disabled?: boolean;
  onClose: () => void;
}

/** The end of an action's form: why it was refused, Cancel, and the button that submits it. */
export function ActionFooter({ write, label, disabled, onClose }: ActionFooterProps): ReactNode {
  return (
    <>
      <WriteError error={write.error} onKeepTheirs={onClose} />
      <DialogFooter className="mt-1">
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" variant="primary" loading={write.pending} disabled={disabled}>
          {label}
        </Button>
      </DialogFooter>
    </>
  );
}
