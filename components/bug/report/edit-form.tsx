import type { KeyboardEvent, ReactNode } from "react";
import { useBugEdit } from "@/components/bug/use-bug-write";
import { WriteError } from "@/components/bug/write-error";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { useUnsavedWarning } from "@/components/ui/use-unsaved-warning";
import type { Bug } from "@/contract/bug";
import type { BugFields } from "@/contract/bug-inputs";
import type { FieldDraft } from "./use-field-draft";

export interface EditorProps {
  bug: Bug;
  onClose: () => void;
}

interface EditFormProps {
  draft: Pick<FieldDraft<unknown>, "seen" | "forget">;
  onClose: () => void;
  /** What saving would send; null while nothing has been changed. */
  change: BugFields | null;
  children: ReactNode;
}

/** Save, Cancel and the conflict notice around a text that is being edited in place. */
export function EditForm({ draft, change, onClose, children }: EditFormProps): ReactNode {
  function close(): void {
    draft.forget();
    onClose();
  }
  const edit = useBugEdit(draft.seen, close);
  useUnsavedWarning(change !== null);

  function closeIfUntouched({ key }: KeyboardEvent): void {
    if (key === "Escape" && !change) close();
  }

  return (
    <Form
      onSubmit={() => (change ? edit.save(change) : close())}
      pending={edit.pending}
      onKeyDown={closeIfUntouched}
      className="gap-2"
    >
      {children}
      <WriteError error={edit.error} onKeepTheirs={close} />
      <div className="flex gap-2">
        <Button type="submit" size="sm" variant="primary" loading={edit.pending}>
          Save
        </Button>
        <Button size="sm" variant="ghost" onClick={close}>
          Cancel
        </Button>
      </div>
    </Form>
  );
}
