import { useEffect, useEffectEvent, useRef } from "react";

const COMMENT_ANCHOR = /^#c\d+$/;

/** Follows a link to a comment that was left out of a long timeline: loads it, then scrolls to it. */
export function useAnchoredComment(hasEarlier: boolean, loadEarlier: () => void): void {
  const wanted = useRef<string>(null);
  const load = useEffectEvent(loadEarlier);

  useEffect(() => {
    if (!hasEarlier) {
      if (wanted.current) document.querySelector(wanted.current)?.scrollIntoView();
      wanted.current = null;
      return;
    }
    function loadIfMissing(): void {
      if (!COMMENT_ANCHOR.test(location.hash) || document.querySelector(location.hash)) return;
      wanted.current = location.hash;
      load();
    }
    loadIfMissing();
    window.addEventListener("hashchange", loadIfMissing);
    return () => window.removeEventListener("hashchange", loadIfMissing);
  }, [hasEarlier]);
}
