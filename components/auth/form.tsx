"use client";

import { type ComponentProps, type ReactNode, useSyncExternalStore } from "react";
import { Button, type ButtonProps } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";

interface FormProps extends Omit<ComponentProps<"form">, "onSubmit"> {
  /** `read` gives a named field's text; a ticked checkbox reads "on". */
  onSubmit: (read: (name: string) => string, form: HTMLFormElement) => void;
}

/** Its fields are read when it is sent, so what a password manager filled in early is not lost. */
export function Form({ onSubmit, className, ...props }: FormProps): ReactNode {
  return (
    <form
      // Were the browser ever to send it itself, a GET would put the password in the URL.
      method="post"
      className={cn("flex flex-col gap-4", className)}
      onSubmit={(event) => {
        event.preventDefault();
        const values = new FormData(event.currentTarget);
        const read = (name: string): string => {
          const value = values.get(name);
          return typeof value === "string" ? value : "";
        };
        onSubmit(read, event.currentTarget);
      }}
      {...props}
    />
  );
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
