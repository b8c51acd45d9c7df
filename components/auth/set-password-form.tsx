"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ApiError } from "@/components/api/api-error";
import { api } from "@/components/api/client";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { FieldsForm, SubmitButton } from "@/components/ui/fields-form";
import { NewPasswordField } from "./new-password-field";

interface SetPasswordFormProps {
  token: string;
  email: string;
  name: string;
  invited: boolean;
}

export function SetPasswordForm({ token, email, name, invited }: SetPasswordFormProps): ReactNode {
  const redeem = useMutation(
    api.session.redeemLink.mutationOptions({ onSuccess: () => location.replace("/") }),
  );
  return (
    <FieldsForm
      onSubmit={(read) =>
        redeem.mutate({ token, password: read("password"), name: read("name") || undefined })
      }
    >
      <Field label="Email">
        <Input
          type="email"
          autoComplete="username"
          value={email}
          readOnly
          className="text-muted bg-subtle shadow-none"
        />
      </Field>
      {invited && (
        <Field label="Your name">
          <Input name="name" autoComplete="name" defaultValue={name} required />
        </Field>
      )}
      <NewPasswordField />
      <ApiError error={redeem.error} />
      <SubmitButton size="lg" loading={redeem.isPending || redeem.isSuccess}>
        {invited ? "Join" : "Save and sign in"}
      </SubmitButton>
    </FieldsForm>
  );
}
