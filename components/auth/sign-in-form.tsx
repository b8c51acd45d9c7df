"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { readFailure } from "@/components/api/errors";
import { Callout } from "@/components/ui/callout";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { FieldsForm, SubmitButton } from "@/components/ui/fields-form";

export function SignInForm({ next }: { next: string }): ReactNode {
  // A full load, so that nothing fetched as a stranger stays on screen.
  const signIn = useMutation(
    api.session.signIn.mutationOptions({ onSuccess: () => location.replace(next) }),
  );
  return (
    <FieldsForm
      onSubmit={(read) => signIn.mutate({ email: read("email"), password: read("password") })}
    >
      <Field label="Email">
        <Input name="email" type="email" autoComplete="username" required autoFocus />
      </Field>
      <Field label="Password">
        <Input name="password" type="password" autoComplete="current-password" required />
      </Field>
      {signIn.error && (
        <Callout role="alert" tone="danger">
          {readFailure(signIn.error).message}
        </Callout>
      )}
      <SubmitButton size="lg" loading={signIn.isPending || signIn.isSuccess}>
        Sign in
      </SubmitButton>
    </FieldsForm>
  );
}
