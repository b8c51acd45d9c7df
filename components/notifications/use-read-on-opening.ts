import { useEffect } from "react";
import { useMarkRead, useUnreadBugIds } from "./use-unread";

/** Looking at a bug reads its news, whichever link led there. It writes only if there is some. */
export function useReadOnOpening(bugId: number): void {
  const isUnread = useUnreadBugIds().includes(bugId);
  const markRead = useMarkRead();
  useEffect(() => {
    if (isUnread) markRead({ bugId });
  }, [bugId, isUnread, markRead]);
}
