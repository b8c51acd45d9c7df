"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { Segmented } from "@/components/ui/segmented";
import { Textarea } from "@/components/ui/textarea";
import { actionLabel, type EditorProps, type SetField, type TextAction } from "./bulk-action";

const DIRECTIONS = [
  { value: "add", label: "Add" },
  { value: "remove", label: "Remove" },
] as const;

const MEMBERS: Record<SetField, string> = {
  keywords: "Keywords",
  watchers: "Mail addresses",
  dependsOn: "Bug numbers",
  blocks: "Bug numbers",
  links: "URLs",
};

export function ApplyButton({ pending }: { pending: boolean }): ReactNode {
  return (
    <Button type="submit" variant="primary" loading={pending} className="self-end">
      Apply
    </Button>
  );
}

export function TextEditor({
  action,
  pending,
  onApply,
}: EditorProps & { action: TextAction }): ReactNode {
  const [text, setText] = useState("");
  const [isPrivate, setIsPrivate] = useState(false);
  const isComment = action === "comment";
  return (
    <Form
      pending={pending}
      onSubmit={() =>
        onApply(
          isComment
            ? { comment: text, privateComment: isPrivate }
            : { fields: { [action]: action === "steps" ? text.split("\n") : text } },
        )
      }
    >
      <Field
        label={actionLabel(action)}
        hint={
          !isComment &&
          `It replaces what each bug has.${action === "steps" ? " Write one step a line." : ""}`
        }
      >
        <Textarea
          autoFocus
          required={isComment}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
      {isComment && (
        <Checkbox
          label="Private"
          checked={isPrivate}
          onChange={({ target }) => setIsPrivate(target.checked)}
        />
      )}
      <ApplyButton pending={pending} />
    </Form>
  );
}

export function SetEditor({
  field,
  pending,
  onApply,
}: EditorProps & { field: SetField }): ReactNode {
  const [text, setText] = useState("");
  const [direction, setDirection] = useState<"add" | "remove">("add");
  const members = text
    .split(",")
    .map((member) => member.trim().replace(/^#(?=\d+$)/, ""))
    .filter(Boolean);
  return (
    <Form
      pending={pending}
      onSubmit={() => onApply({ fields: { [field]: { [direction]: members } } })}
    >
      <Segmented label="Change" options={DIRECTIONS} value={direction} onChange={setDirection} />
      <Field label={MEMBERS[field]} hint="Separate several with commas.">
        <Input autoFocus required value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
      <ApplyButton pending={pending} />
    </Form>
  );
}
