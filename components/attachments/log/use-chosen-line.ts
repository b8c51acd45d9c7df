import { useSyncExternalStore } from "react";

function subscribe(notify: () => void): () => void {
  window.addEventListener("hashchange", notify);
  return () => window.removeEventListener("hashchange", notify);
}

function choose(line?: number): void {
  if (!line) return;
  history.replaceState(null, "", `#L${line}`);
  window.dispatchEvent(new HashChangeEvent("hashchange"));
}

/** The line that the address names, as in `#L120`; 0 for none. */
export function useChosenLine(): [line: number, choose: (line?: number) => void] {
  const line = useSyncExternalStore(
    subscribe,
    () => Number(/^#L(\d+)$/.exec(location.hash)?.[1] ?? 0),
    () => 0,
  );
  return [line, choose];
}
