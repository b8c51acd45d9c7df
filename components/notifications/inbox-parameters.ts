import { type inferParserType, parseAsInteger, parseAsStringLiteral } from "nuqs/server";
import { toCursor } from "@/components/navigation/to-cursor";
import { FIRST_PAGE } from "@/components/settings/first-page";
import type { InboxFilter } from "@/contract/notifications";

export const inboxParameters = {
  show: parseAsStringLiteral(["unread", "all"]).withDefault("unread"),
  from: parseAsInteger.withDefault(0),
};

export function inboxFilter({ show, from }: inferParserType<typeof inboxParameters>): InboxFilter {
  return { unread: show === "unread", limit: FIRST_PAGE.limit, cursor: toCursor(from) };
}
