"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/client";
import { FormFooter } from "@/components/api/form-footer";
import { tellRedactions } from "@/components/api/tell-redactions";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";

interface AddSignatureDialogProps {
  /** Without one, the dialog asks for it. */
  bugId?: number;
  text: string;
  onClose: () => void;
}

export function AddSignatureDialog({
  bugId,
  onClose,
  ...given
}: AddSignatureDialogProps): ReactNode {
  const [text, setText] = useState(given.text);
  const [number, setNumber] = useState("");
  const add = useMutation(
    api.signatures.addToBug.mutationOptions({
      onSuccess: ({ redactions }) => {
        tellRedactions(redactions);
        onClose();
      },
    }),
  );

  function submit(): void {
    add.mutate({ bugId: bugId ?? Number(number.replace("#", "")), text });
  }

  return (
    <Dialog
      title={bugId ? "Add a signature" : "Add to a bug"}
      description="Logs with this error will lead to the bug. It becomes the cause if the bug has none, and otherwise a symptom."
      onClose={onClose}
    >
      <Form onSubmit={submit} pending={add.isPending}>
        {!bugId && (
          <Field name="bugId" label="Bug number">
            <Input
              required
              inputMode="numeric"
              pattern="#?[0-9]+"
              value={number}
              onChange={(event) => setNumber(event.target.value)}
            />
          </Field>
        )}
        <Field
          name="text"
          label="Log line"
          hint="Times, addresses and names in it are masked for you."
        >
          <Textarea
            mono
            required
            rows={4}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </Field>
        <FormFooter label="Add" mutation={add} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
