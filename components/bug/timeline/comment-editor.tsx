import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { api } from "@/components/api/client";
import { tellRedactions } from "@/components/api/tell-redactions";
import { readConflict } from "@/components/bug/read-conflict";
import { WriteError } from "@/components/bug/write-error";
import { Preview, PreviewButton } from "@/components/text/preview";
import { readingOfComment } from "@/components/text/reading";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { forgetKept, isKept, useKeptState } from "@/components/ui/use-kept-state";
import { useUnsavedWarning } from "@/components/ui/use-unsaved-warning";
import type { Comment } from "@/contract/comments";
import { AddFilesButton, CommentFileList } from "./comment-files";
import { MentionTextarea } from "./mention-textarea";
import { PrivateCheckbox } from "./private-checkbox";
import { useCommentFiles } from "./use-comment-files";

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
  const { seen, isPrivate } = draft;
  const files = useCommentFiles(comment.bugId, keyOf(comment), isPrivate || seen.private);
  const text = files.appendTo(draft.text);
  const [previews, setPreviews] = useState(false);
  const [wasHeldBack, setWasHeldBack] = useState(false);
  // A file counts as an edit, so the editor is open again after a visit to another page.
  const keepDraft = useEffectEvent(() => setDraft(draft));
  const hasFiles = files.uploads.length > 0;
  useEffect(() => {
    if (hasFiles) keepDraft();
  }, [hasFiles]);

  function cancel(): void {
    files.uploads.forEach(files.remove);
    close();
  }
  function close(): void {
    forgetKept(keyOf(comment));
    onClose();
  }
  const edit = useMutation(
    api.comments.edit.mutationOptions({
      onSuccess: (saved, { attachments }) => {
        files.forget(attachments);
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
  useUnsavedWarning(text !== seen.text, keyOf(comment));

  // Only what was changed is sent: a stale page must not publish a comment that was made private.
  function save(): void {
    setWasHeldBack(!files.haveArrived);
    if (!files.haveArrived) return;
    edit.mutate({
      id: comment.id,
      ...(files.ids.length > 0 && { attachments: files.ids }),
      ...(text !== seen.text && { text, seenEditedAt: seen.editedAt }),
      ...(isPrivate !== seen.private && { private: isPrivate }),
    });
  }

  return (
    <Form
      onSubmit={save}
      onKeyDown={({ key, defaultPrevented }) =>
        key === "Escape" && !defaultPrevented && text === seen.text && cancel()
      }
      {...files.handlers}
      pending={edit.isPending}
      className="gap-2"
    >
      <MentionTextarea
        autoFocus
        required
        readOnly={edit.isPending}
        aria-label={`Text of comment ${comment.number}`}
        value={draft.text}
        onChange={(typed) => setDraft({ ...draft, text: typed })}
      />
      <CommentFileList files={files} wasHeldBack={wasHeldBack} />
      {previews && <Preview text={text} {...readingOfComment(comment)} />}
      <WriteError error={edit.error} onKeepTheirs={cancel} />
      <div className="flex items-center gap-1 sm:gap-2">
        <Button type="submit" size="sm" variant="primary" loading={edit.isPending}>
          Save
        </Button>
        <Button size="sm" variant="ghost" onClick={cancel} className="mr-auto">
          Cancel
        </Button>
        <AddFilesButton files={files} />
        <PreviewButton shown={previews} onChange={setPreviews} />
        <PrivateCheckbox
          checked={isPrivate}
          onChange={(checked) => setDraft({ ...draft, isPrivate: checked })}
        />
      </div>
    </Form>
  );
}
