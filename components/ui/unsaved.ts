const unsaved = new Set<string>();

function warn(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/** While anything is marked, the browser asks before a reload or a closed tab throws it away. */
export function markUnsaved(key: string, isUnsaved: boolean): void {
  if (isUnsaved) unsaved.add(key);
  else unsaved.delete(key);
  if (unsaved.size > 0) window.addEventListener("beforeunload", warn);
  else window.removeEventListener("beforeunload", warn);
}

/** Asks before a step that cannot be stopped halfway. After a yes, the browser does not ask again. */
export function mayDiscardUnsaved(): boolean {
  if (unsaved.size > 0 && !window.confirm("Discard what you typed?")) return false;
  for (const key of unsaved) markUnsaved(key, false);
  return true;
}
