"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import type { Person } from "@/contract/people";
import { InviteDialog } from "./invite-dialog";
import { PeopleList, usePeopleSearch } from "./people-list";
import { PersonItem } from "./person-item";

export function UninvitedSection(): ReactNode {
  const input = usePeopleSearch();
  const people = useQuery(
    api.accounts.uninvited.queryOptions({ input, placeholderData: keepPreviousData }),
  );
  const [inviting, setInviting] = useState<{ person?: Person } | null>(null);
  return (
    <>
      <PeopleList
        query={people}
        description="Named in imported or pasted bugs. Invite one, and their bugs and comments become theirs."
        onInvite={() => setInviting({})}
      >
        {(person) => (
          <PersonItem key={person.id} name={person.name} email={person.email}>
            <Button
              size="sm"
              aria-label={`Invite ${person.name}`}
              onClick={() => setInviting({ person })}
            >
              Invite
            </Button>
          </PersonItem>
        )}
      </PeopleList>
      {inviting && <InviteDialog person={inviting.person} onClose={() => setInviting(null)} />}
    </>
  );
}
