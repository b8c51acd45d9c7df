export interface Shortcut {
  /** A key ("j", "?", "Enter"), a chord ("mod+k") or two keys in turn ("g b"). */
  keys: string;
  /** Given one, the shortcut is listed in the help sheet. */
  label?: string;
  group?: string;
}

type Registration = Shortcut & { run: () => void };

const SEQUENCE_MILLISECONDS = 1000;
const TEXT_ENTRY = "textarea, select, [contenteditable], input:not([type=checkbox], [type=radio])";
const OVERLAY = "[role=dialog], [role=menu]";
const ACTIVATED_BY_ENTER = "a, button, summary";

let registered: readonly Registration[] = [];
let previous = { key: "", at: 0 };
const listeners = new Set<() => void>();

/** Whether the key means something already where the focus is. */
function belongsToTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (key === "Enter" && target.closest(ACTIVATED_BY_ENTER)) return true;
  return target.closest(`${TEXT_ENTRY}, ${OVERLAY}`) !== null;
}

function handleKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || event.isComposing) return;
  const isChord = event.metaKey || event.ctrlKey;
  if (!isChord && belongsToTarget(event)) return;

  const key = isChord ? `mod+${event.key}` : event.key;
  const follows = event.timeStamp - previous.at < SEQUENCE_MILLISECONDS;
  const match = (follows ? findShortcut(`${previous.key} ${key}`) : undefined) ?? findShortcut(key);
  previous = { key: match ? "" : key, at: event.timeStamp };
  if (!match) return;
  event.preventDefault();
  match.run();
}

function findShortcut(keys: string): Registration | undefined {
  return registered.findLast((shortcut) => shortcut.keys === keys);
}

function replaceRegistered(next: readonly Registration[]): void {
  registered = next;
  for (const notify of listeners) notify();
}

/** Returns the function that removes it again. Of two with the same keys, the later wins. */
export function registerShortcut(registration: Registration): () => void {
  // Adding the same listener twice has no effect.
  window.addEventListener("keydown", handleKeyDown);
  replaceRegistered([...registered, registration]);
  return () => replaceRegistered(registered.filter((other) => other !== registration));
}

export function listShortcuts(): readonly Registration[] {
  return registered;
}

export function subscribeToShortcuts(notify: () => void): () => void {
  listeners.add(notify);
  return () => listeners.delete(notify);
}
