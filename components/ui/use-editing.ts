import { useRef, type RefObject } from "react";
import { flushSync } from "react-dom";

/** Starts and stops an edit in place. The ref is for the button that then gets the focus back. */
export function useEditing(
  setIsEditing: (isEditing: boolean) => void,
): [{ start: () => void; stop: () => void }, RefObject<HTMLButtonElement | null>] {
  const opener = useRef<HTMLButtonElement>(null);
  function stop(): void {
    flushSync(() => setIsEditing(false));
    opener.current?.focus();
  }
  return [{ start: () => setIsEditing(true), stop }, opener];
}
