"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { ApiError } from "@/components/api/api-error";
import { api } from "@/components/api/client";
import { FieldsForm, SubmitButton } from "@/components/ui/fields-form";
import { NewPasswordField } from "@/components/auth/new-password-field";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Section } from "@/components/ui/section";
import type { Profile } from "@/contract/profile";

export function PasswordSection({ profile }: { profile: Profile }): ReactNode {
  const change = useMutation(api.profile.changePassword.mutationOptions());

  function submit(read: (name: string) => string, form: HTMLFormElement): void {
    const onSuccess = (): void => {
      form.reset();
      toast.success("Password changed");
    };
    change.mutate(
      { currentPassword: read("current"), newPassword: read("password") },
      { onSuccess },
    );
  }

  if (!profile.hasPassword) {
    return (
      <Section
        title="Password"
        description="Your account has no password. If you need one, ask an admin for a link."
      />
    );
  }
  return (
    <Section title="Password" description="Changing it signs you out everywhere else.">
      <Card className="p-4">
        <FieldsForm onSubmit={submit}>
          {/* Tells a password manager whose password this is. */}
          <input hidden readOnly autoComplete="username" value={profile.email} />
          <div className="grid gap-4 sm:grid-cols-2">
            <Field label="Current password">
              <Input name="current" type="password" autoComplete="current-password" required />
            </Field>
            <NewPasswordField label="New password" />
          </div>
          <ApiError error={change.error} />
          <SubmitButton variant="secondary" loading={change.isPending} className="self-start">
            Change password
          </SubmitButton>
        </FieldsForm>
      </Card>
    </Section>
  );
}
