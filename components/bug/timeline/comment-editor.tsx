import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { tellRedactions } from "@/components/api/tell-redactions";
import { readConflict } from "@/components/bug/read-conflict";
import { WriteError } from "@/components/bug/write-error";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { forgetKept, isKept, useKeptState } from "@/components/ui/use-kept-state";
import { useUnsavedWarning } from "@/components/ui/use-unsaved-warning";
import type { Comment } from "@/contract/comments";
import { MentionTextarea } from "./mention-textarea";
import { PrivateCheckbox } from "./private-checkbox";

const keyOf = (comment: Comment): string => `edit of comment ${comment.id}`;

export function hasCommentDraft(comment: Comment): boolean {
  return isKept(keyOf(comment));
}

export function CommentEditor({
  comment,
  onClose,
}: {
  comment: Comment;
  onClose: () => void;
}): ReactNode {
  const queryClient = useQueryClient();
  const [draft, setDraft] = useKeptState(keyOf(comment), {
    seen: comment,
    text: comment.text,
    isPrivate: comment.private,
  });
  const { seen, text, isPrivate } = draft;
  function close(): void {
    forgetKept(keyOf(comment));
    onClose();
  }
  const edit = useMutation(
    api.comments.edit.mutationOptions({
      onSuccess: (saved) => {
        tellRedactions(saved.redactions);
        close();
      },
      onError: (failure) => {
        const conflict = readConflict(failure);
        if (!conflict?.editedAt) return;
        const theirs = { editedAt: conflict.editedAt, text: conflict.conflicts[0]?.theirs ?? "" };
        setDraft((latest) => ({ ...latest, seen: { ...seen, ...theirs } }));
        void queryClient.invalidateQueries();
      },
    }),
  );
  useUnsavedWarning(text !== seen.text);

  // Only what was changed is sent: a stale page must not publish a comment that was made private.
  function save(): void {
    edit.mutate({
      id: comment.id,
      ...(text !== seen.text && { text, seenEditedAt: seen.editedAt }),
      ...(isPrivate !== seen.private && { private: isPrivate }),
    });
  }

  return (
    <Form
      onSubmit={save}
      onKeyDown={({ key, defaultPrevented }) =>
        key === "Escape" && !defaultPrevented && text === seen.text && close()
      }
      pending={edit.isPending}
      className="gap-2"
    >
      <MentionTextarea
        autoFocus
        required
        aria-label={`Text of comment ${comment.number}`}
        value={text}
        onChange={(typed) => setDraft({ ...draft, text: typed })}
      />
      <WriteError error={edit.error} onKeepTheirs={close} />
      <div className="flex items-center gap-2">
        <Button type="submit" size="sm" variant="primary" loading={edit.isPending}>
          Save
        </Button>
        <Button size="sm" variant="ghost" onClick={close} className="mr-auto">
          Cancel
        </Button>
        <PrivateCheckbox
          checked={isPrivate}
          onChange={(checked) => setDraft({ ...draft, isPrivate: checked })}
        />
      </div>
    </Form>
  );
}
