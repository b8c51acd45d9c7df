import { useEffect, useEffectEvent, useSyncExternalStore } from "react";
import { listShortcuts, registerShortcut, subscribeToShortcuts, type Shortcut } from "./shortcuts";

/** Plain keys rest while someone types, or a dialog or menu has the focus; chords always work. */
export function useShortcut(
  { keys, label, group, enabled = true }: Shortcut & { enabled?: boolean },
  onPress: () => void,
): void {
  const press = useEffectEvent(onPress);
  useEffect(() => {
    if (enabled) return registerShortcut({ keys, label, group, run: () => press() });
  }, [keys, label, group, enabled]);
}

/** The shortcuts that work on the current page, for the help sheet and the command palette. */
export function useShortcutList(): ReturnType<typeof listShortcuts> {
  return useSyncExternalStore(subscribeToShortcuts, listShortcuts, listShortcuts);
}
