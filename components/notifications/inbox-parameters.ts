import { type inferParserType, parseAsInteger, parseAsStringLiteral } from "nuqs/server";
import { FIRST_PAGE } from "@/components/settings/first-page";
import type { InboxFilter } from "@/contract/notifications";

export const inboxParameters = {
  show: parseAsStringLiteral(["unread", "all"]).withDefault("unread"),
  from: parseAsInteger.withDefault(0),
};

export function inboxFilter({ show, from }: inferParserType<typeof inboxParameters>): InboxFilter {
  const offset = Math.min(Math.max(from, 0), 1_000_000);
  return { unread: show === "unread", limit: FIRST_PAGE.limit, cursor: String(offset) };
}
