import { cloneElement, useId, useState, type ReactElement, type ReactNode } from "react";
import { useBugEdit } from "@/components/bug/use-bug-write";
import { WriteError } from "@/components/bug/write-error";
import { Popover } from "@/components/ui/popover";
import { useShortcut } from "@/components/ui/use-shortcut";
import type { Bug } from "@/contract/bug";
import type { BugFields } from "@/contract/bug-inputs";

export type SaveFields = (fields: BugFields) => void;

interface EditPopoverProps {
  bug: Bug;
  label: string;
  trigger: ReactElement<{ id?: string }>;
  shortcut?: { keys: string; label: string };
  /** Rendered only while it is open. */
  editor: (save: SaveFields) => ReactNode;
}

/** Stays open until the change is saved, so that a refusal loses nothing that was typed. */
export function EditPopover({
  bug,
  label,
  trigger,
  shortcut,
  editor,
}: EditPopoverProps): ReactNode {
  const [open, setOpen] = useState(false);
  const id = useId();
  useShortcut({ keys: "", group: "Bug", ...shortcut, enabled: !!shortcut }, () => {
    // The list opens at its field, which may have been scrolled out of view.
    document.getElementById(id)?.scrollIntoView({ block: "nearest" });
    setOpen(true);
  });
  return (
    <Popover
      label={label}
      trigger={cloneElement(trigger, { id })}
      open={open}
      onOpenChange={setOpen}
      className="p-0"
    >
      <Editor bug={bug} editor={editor} onClose={() => setOpen(false)} />
    </Popover>
  );
}

function Editor({
  bug,
  editor,
  onClose,
}: Pick<EditPopoverProps, "bug" | "editor"> & { onClose: () => void }): ReactNode {
  const edit = useBugEdit(bug, onClose);
  return (
    <div aria-busy={edit.pending} className="aria-busy:cursor-progress">
      {editor((fields) => edit.pending || edit.save(fields))}
      <WriteError
        error={edit.error}
        onKeepTheirs={onClose}
        onKeepMine={edit.retry}
        className="m-1"
      />
    </div>
  );
}
