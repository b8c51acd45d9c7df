"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ApiError } from "@/components/api/api-error";
import { api } from "@/components/api/client";
import { readFailure } from "@/components/api/errors";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { FieldsForm, SubmitButton } from "@/components/ui/fields-form";
import { NewPasswordField } from "./new-password-field";

interface SetUpFormProps {
  token: string | undefined;
  askForProduct: boolean;
}

export function SetUpForm({ token, askForProduct }: SetUpFormProps): ReactNode {
  const openDashboard = (): void => location.replace("/");
  const setUp = useMutation(api.session.setUp.mutationOptions());
  const addSamples = useMutation(api.samples.add.mutationOptions({ onSuccess: openDashboard }));
  // Apart, so that the failure stays on screen while it is tried again.
  const retry = useMutation(api.samples.add.mutationOptions({ onSuccess: openDashboard }));

  function submit(read: (name: string) => string): void {
    const onSuccess = read("samples") ? () => addSamples.mutate(undefined) : openDashboard;
    const input = {
      token,
      name: read("name"),
      email: read("email"),
      password: read("password"),
      product: askForProduct ? { name: read("product"), component: read("component") } : undefined,
    };
    setUp.mutate(input, { onSuccess });
  }

  if (addSamples.error) {
    return (
      <>
        <Callout
          role="alert"
          tone="warning"
          title="Your account is ready, but the sample data was not added"
        >
          {readFailure(retry.error ?? addSamples.error).message}
        </Callout>
        <div className="flex flex-wrap justify-end gap-2">
          <Button onClick={openDashboard}>Go on without it</Button>
          <Button
            variant="primary"
            autoFocus
            loading={retry.isPending || retry.isSuccess}
            onClick={() => retry.mutate(undefined)}
          >
            Try again
          </Button>
        </div>
      </>
    );
  }
  return (
    <FieldsForm onSubmit={submit}>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Your name">
          <Input name="name" autoComplete="name" required autoFocus />
        </Field>
        <Field label="Email">
          <Input name="email" type="email" autoComplete="username" required />
        </Field>
      </div>
      <NewPasswordField />
      {askForProduct && (
        <div className="grid gap-4 border-t pt-4 sm:grid-cols-2">
          <Field label="First product" hint="What you deploy, such as OpenShift.">
            <Input name="product" autoComplete="off" defaultValue="Platform" required />
          </Field>
          <Field label="First component" hint="A part of it. Add more at any time.">
            <Input name="component" autoComplete="off" defaultValue="Installer" required />
          </Field>
        </div>
      )}
      <Checkbox
        name="samples"
        defaultChecked
        label="Add sample data"
        hint="About 60 made-up incidents to explore, removed again in one step."
      />
      <ApiError error={setUp.error} />
      <SubmitButton size="lg" loading={setUp.isPending || setUp.isSuccess}>
        {addSamples.isIdle ? "Create admin" : "Adding the sample data"}
      </SubmitButton>
    </FieldsForm>
  );
}
