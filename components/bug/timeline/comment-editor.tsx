import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { ApiError } from "@/components/api/api-error";
import { api } from "@/components/api/client";
import { tellRedactions } from "@/components/api/tell-redactions";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { useUnsavedWarning } from "@/components/ui/use-unsaved-warning";
import type { Comment } from "@/contract/comments";
import { MentionTextarea } from "./mention-textarea";
import { PrivateCheckbox } from "./private-checkbox";

export function CommentEditor({
  comment,
  onClose,
}: {
  comment: Comment;
  onClose: () => void;
}): ReactNode {
  const [text, setText] = useState(comment.text);
  const [isPrivate, setIsPrivate] = useState(comment.private);
  const edit = useMutation(
    api.comments.edit.mutationOptions({
      onSuccess: (saved) => {
        tellRedactions(saved.redactions);
        onClose();
      },
    }),
  );
  useUnsavedWarning(text !== comment.text);

  return (
    <Form
      onSubmit={() => edit.mutate({ id: comment.id, text, private: isPrivate })}
      pending={edit.isPending}
      className="gap-2"
    >
      <MentionTextarea
        autoFocus
        required
        aria-label={`Text of comment ${comment.number}`}
        value={text}
        onChange={setText}
      />
      <ApiError error={edit.error} />
      <div className="flex items-center gap-2">
        <Button type="submit" size="sm" variant="primary" loading={edit.isPending}>
          Save
        </Button>
        <Button size="sm" variant="ghost" onClick={onClose} className="mr-auto">
          Cancel
        </Button>
        <PrivateCheckbox checked={isPrivate} onChange={setIsPrivate} />
      </div>
    </Form>
  );
}
