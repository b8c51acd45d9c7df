import type { KeyboardEvent, ReactNode } from "react";
import { useBugEdit } from "@/components/bug/use-bug-write";
import { WriteError } from "@/components/bug/write-error";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { useUnsavedWarning } from "@/components/ui/use-unsaved-warning";
import type { Bug } from "@/contract/bug";
import type { BugFields } from "@/contract/bug-inputs";

export interface EditorProps {
  bug: Bug;
  onClose: () => void;
}

interface EditFormProps extends EditorProps {
  /** What saving would send; null while nothing has been changed. */
  change: BugFields | null;
  children: ReactNode;
}

/** Save, Cancel and the conflict notice around a text that is being edited in place. */
export function EditForm({ bug, change, onClose, children }: EditFormProps): ReactNode {
  const edit = useBugEdit(bug, onClose);
  useUnsavedWarning(change !== null);

  function closeIfUntouched({ key }: KeyboardEvent): void {
    if (key === "Escape" && !change) onClose();
  }

  return (
    <Form
      onSubmit={() => (change ? edit.save(change) : onClose())}
      pending={edit.pending}
      onKeyDown={closeIfUntouched}
      className="gap-2"
    >
      {children}
      <WriteError error={edit.error} onKeepTheirs={onClose} />
      <div className="flex gap-2">
        <Button type="submit" size="sm" variant="primary" loading={edit.pending}>
          Save
        </Button>
        <Button size="sm" variant="ghost" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </Form>
  );
}
