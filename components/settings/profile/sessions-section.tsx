"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { MonitorSmartphone } from "lucide-react";
import type { ReactNode } from "react";
import { api, client } from "@/components/api/client";
import { toastError } from "@/components/api/errors";
import { QueryState } from "@/components/api/query-state";
import { signOut } from "@/components/auth/sign-out";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { RelativeTime } from "@/components/ui/relative-time";
import { Section } from "@/components/ui/section";
import type { Session } from "@/contract/profile";

export function SessionsSection(): ReactNode {
  const sessions = useQuery(api.profile.sessions.queryOptions());
  const endOthers = useMutation({
    mutationFn: () => client.profile.endOtherSessions(),
    onError: toastError,
  });
  const hasOthers = sessions.data?.items.some(({ current }) => !current);
  return (
    <Section
      title="Sessions"
      description="The browsers in which you are signed in."
      actions={
        hasOthers && (
          <Button size="sm" loading={endOthers.isPending} onClick={() => endOthers.mutate()}>
            Sign out everywhere else
          </Button>
        )
      }
    >
      <Card>
        <QueryState query={sessions} rows={2}>
          {({ items }) => (
            <ul className="divide-y">
              {items.map((session) => (
                <SessionItem key={session.id} session={session} />
              ))}
            </ul>
          )}
        </QueryState>
      </Card>
    </Section>
  );
}

function SessionItem({ session }: { session: Session }): ReactNode {
  const { id, device, address, current, createdAt, lastUsedAt } = session;
  const end = useMutation({
    mutationFn: () => (current ? signOut() : client.profile.endSession({ id })),
    onError: toastError,
  });
  return (
    <li className="flex items-center gap-3 px-4 py-2.5">
      <MonitorSmartphone className="text-faint size-4 shrink-0" />
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2 font-medium">
          {device} {current && <Badge tone="success">This browser</Badge>}
        </p>
        <p className="text-muted text-xs">
          Signed in <RelativeTime date={createdAt} /> from {address}
          {!current && (
            <>
              {" · "}last used <RelativeTime date={lastUsedAt} />
            </>
          )}
        </p>
      </div>
      <Button size="sm" variant="ghost" loading={end.isPending} onClick={() => end.mutate()}>
        Sign out
      </Button>
    </li>
  );
}
