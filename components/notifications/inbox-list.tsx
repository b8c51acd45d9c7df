import { type ReactNode, useRef } from "react";
import { useShortcut } from "@/components/ui/use-shortcut";
import type { InboxThread } from "@/contract/notifications";
import { InboxRow } from "./inbox-row";
import { useMarkRead } from "./use-unread";

const group = "Inbox";

/** The cursor is the focus itself, so Enter opens a bug as it does any link. */
export function InboxList({ threads }: { threads: InboxThread[] }): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const markRead = useMarkRead();
  const read = ({ bug, entries }: InboxThread): void =>
    markRead({ bugId: bug.id, upTo: entries[0]?.id });

  const rows = (): Element[] => Array.from(list.current?.children ?? []);
  const findPlace = (): number => rows().findIndex((row) => row.contains(document.activeElement));
  const focusRow = (place: number): void => rows()[place]?.querySelector("a")?.focus();

  function readAndMoveOn(place: number): void {
    const thread = threads[place];
    if (!thread) return;
    if (thread.unread > 0) read(thread);
    // Among the unread, this row is about to leave, and would take the focus with it.
    focusRow(place + 1 < threads.length ? place + 1 : place - 1);
  }

  useShortcut({ keys: "j", label: "Next bug", group }, () => focusRow(findPlace() + 1));
  useShortcut({ keys: "k", label: "Previous bug", group }, () =>
    focusRow(Math.max(findPlace() - 1, 0)),
  );
  useShortcut({ keys: "e", label: "Mark read", group }, () => readAndMoveOn(findPlace()));

  return (
    <ul ref={list} aria-label="Notifications" className="divide-y">
      {threads.map((thread, place) => (
        <InboxRow
          key={thread.bug.id}
          thread={thread}
          onOpen={() => read(thread)}
          onRead={() => readAndMoveOn(place)}
        />
      ))}
    </ul>
  );
}
