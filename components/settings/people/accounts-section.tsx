"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/client";
import { AccountItem } from "./account-item";
import { InviteDialog } from "./invite-dialog";
import { PeopleList, usePeopleSearch } from "./people-list";

export function AccountsSection(): ReactNode {
  const input = usePeopleSearch();
  const accounts = useQuery(
    api.accounts.list.queryOptions({ input, placeholderData: keepPreviousData }),
  );
  const [inviting, setInviting] = useState(false);
  return (
    <>
      <PeopleList
        query={accounts}
        description="Who may sign in, and in which role."
        onInvite={() => setInviting(true)}
      >
        {(account) => <AccountItem key={account.id} account={account} />}
      </PeopleList>
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
    </>
  );
}
