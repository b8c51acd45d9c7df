"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import { Plus, UserRoundSearch } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import { useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { Section } from "@/components/ui/section";
import { Segmented } from "@/components/ui/segmented";
import { useDebounced } from "@/components/ui/use-debounced";
import type { PeopleSearch } from "@/contract/accounts";
import type { List } from "@/contract/common";
import { ListCard } from "../list-card";
import { useListPosition } from "../list-pages";

const VIEWS = [
  { value: "/settings/people", label: "Accounts" },
  { value: "/settings/people/uninvited", label: "Without an account" },
];

export function usePeopleSearch(): PeopleSearch {
  const [q] = useQueryState("q", { defaultValue: "" });
  return { ...useListPosition().paging, q: useDebounced(q) };
}

interface PeopleListProps<Item> {
  query: UseQueryResult<List<Item>>;
  description: string;
  onInvite: () => void;
  children: (item: Item) => ReactNode;
}

/** What the two lists of people share: the switch between them, the search, and the pages. */
export function PeopleList<Item>({
  query,
  description,
  onInvite,
  children,
}: PeopleListProps<Item>): ReactNode {
  const router = useRouter();
  const pathname = usePathname();
  const [q, setQ] = useQueryState("q", { defaultValue: "" });
  const { moveTo } = useListPosition();

  function search(text: string): void {
    void setQ(text);
    moveTo(0);
  }

  const inviteButton = (
    <Button size="sm" variant="primary" onClick={onInvite}>
      <Plus /> Invite someone
    </Button>
  );
  return (
    <Section
      title="People"
      count={query.data?.total}
      description={description}
      actions={inviteButton}
    >
      <div className="my-1 flex flex-wrap items-center justify-between gap-2">
        <Segmented
          label="Show"
          options={VIEWS}
          value={pathname}
          onChange={(href) => router.push(href)}
        />
        <Input
          type="search"
          aria-label="Find a person"
          placeholder="Find by name or address"
          maxLength={255}
          value={q}
          onChange={(event) => search(event.target.value)}
          className="sm:w-64"
        />
      </div>
      <ListCard
        query={query}
        empty={{
          icon: UserRoundSearch,
          title: q ? "Nobody matches" : "Nobody is waiting",
          description: q
            ? "Try a part of their name or address."
            : "People who arrive with an import show here.",
        }}
      >
        {children}
      </ListCard>
    </Section>
  );
}
