"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { ComponentProps, ReactNode } from "react";
import { api } from "@/components/api/client";
import { toastError } from "@/components/api/errors";
import { QueryState } from "@/components/api/query-state";
import { Card } from "@/components/ui/card";
import { Switch } from "@/components/ui/checkbox";
import { Section } from "@/components/ui/section";
import type { Access, AccessSwitches } from "@/contract/installation";
import { CopyBox } from "./copy-box";

export function AccessSections({ callbackUrl }: { callbackUrl: string }): ReactNode {
  return (
    <QueryState query={useQuery(api.installation.access.queryOptions())}>
      {(access) => (
        <>
          <Section title="Public reading">
            <Card className="p-4">
              <AccessSwitch
                access={access}
                name="publicReading"
                label="Let anyone read without signing in"
                hint="Confidential bugs and private comments stay hidden, and every change still needs an account."
              />
            </Card>
          </Section>
          <Section title="Single sign-on">
            <Card className="flex flex-col gap-4 p-4">
              <SingleSignOn access={access} />
              <div className="flex flex-col gap-1.5">
                <p className="text-muted text-xs">The redirect URI to register with the provider</p>
                <CopyBox label="Redirect URI" value={callbackUrl} />
              </div>
            </Card>
          </Section>
        </>
      )}
    </QueryState>
  );
}

function SingleSignOn({ access }: { access: Access }): ReactNode {
  if (!access.singleSignOn) {
    return (
      <p className="wrap-anywhere">
        Not set up. To use an OpenID Connect provider, start the server with{" "}
        <code className="text-xs">FIXLINE_OIDC_ISSUER</code>,{" "}
        <code className="text-xs">FIXLINE_OIDC_CLIENT_ID</code> and{" "}
        <code className="text-xs">FIXLINE_OIDC_CLIENT_SECRET</code>.
      </p>
    );
  }
  const { name, issuer } = access.singleSignOn;
  return (
    <>
      <p className="wrap-anywhere">
        People who have an account can sign in with {name}, at{" "}
        <code className="text-xs">{issuer}</code>.
      </p>
      <AccessSwitch
        access={access}
        name="joinBySingleSignOn"
        label="Let them join without an invitation"
        hint="Anyone whom the provider signs in becomes a reporter. Leave this off if the provider is open to the public."
      />
    </>
  );
}

interface AccessSwitchProps extends ComponentProps<typeof Switch> {
  access: Access;
  name: keyof AccessSwitches;
}

function AccessSwitch({ access, name, ...props }: AccessSwitchProps): ReactNode {
  const queryClient = useQueryClient();
  const edit = useMutation(
    api.installation.editAccess.mutationOptions({
      onSuccess: (saved) => queryClient.setQueryData(api.installation.access.queryKey(), saved),
      onError: toastError,
    }),
  );
  return (
    <Switch
      checked={edit.isPending ? edit.variables[name] : access[name]}
      onChange={(event) => edit.mutate({ [name]: event.target.checked })}
      {...props}
    />
  );
}
