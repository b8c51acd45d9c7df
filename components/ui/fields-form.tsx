"use client";

import { type ReactNode, useRef, useSyncExternalStore } from "react";
import { Button, type ButtonProps } from "./button";
import { Form } from "./form";

interface FieldsFormProps {
  /** `read` gives a named field's text; a ticked checkbox reads "on". */
  onSubmit: (read: (name: string) => string, form: HTMLFormElement) => void;
  className?: string;
  children: ReactNode;
}

/** Its fields are read when it is sent, so what a password manager filled in early is not lost. */
export function FieldsForm({ onSubmit, ...props }: FieldsFormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);

  function submit(): void {
    if (!form.current) return;
    const values = new FormData(form.current);
    const read = (name: string): string => {
      const value = values.get(name);
      return typeof value === "string" ? value : "";
    };
    onSubmit(read, form.current);
  }

  // Were the browser ever to send it itself, a GET would put the password in the URL.
  return <Form ref={form} method="post" onSubmit={submit} {...props} />;
}

const never = () => () => {};

/** Off until the page's scripts have started, since only they can send the form. */
export function SubmitButton(props: ButtonProps): ReactNode {
  const starting = useSyncExternalStore(
    never,
    () => false,
    () => true,
  );
  return <Button type="submit" variant="primary" disabled={starting} {...props} />;
}
