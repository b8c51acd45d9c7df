import type { KeyboardEvent } from "react";

const FIELDS = "input, select, textarea, [role=combobox]";

function isOneLine(element: EventTarget): element is HTMLInputElement | HTMLTextAreaElement {
  return (
    element instanceof HTMLInputElement ||
    (element instanceof HTMLTextAreaElement && "oneLine" in element.dataset)
  );
}

/**
 * Ctrl+Enter or ⌘Enter sends a form. Enter in a one-line field sends it only if it has no box for
 * longer text, which may be half-written; otherwise it goes to the next field.
 */
export function handleEnter(event: KeyboardEvent<HTMLFormElement>): void {
  const { target, currentTarget: form } = event;
  if (event.key !== "Enter" || event.defaultPrevented || event.nativeEvent.isComposing) return;
  // React also brings the keys of a picker or a dialog that was opened from the form.
  if (!(target instanceof HTMLElement) || !form.contains(target)) return;

  const isChord = event.ctrlKey || event.metaKey;
  if (!isChord && !isOneLine(target)) return;
  if (isChord && !target.matches(FIELDS)) return;
  const hasLongText = form.querySelector("textarea:not([data-one-line])") !== null;
  if (!isChord && !hasLongText && target instanceof HTMLInputElement) return;

  event.preventDefault();
  // Enter does no more than a click on the button, which is ignored while it is busy.
  if (isChord || !hasLongText) {
    if (!form.querySelector("[type=submit][aria-disabled]")) form.requestSubmit();
    return;
  }
  const fields = [...form.querySelectorAll<HTMLElement>(FIELDS)];
  fields[fields.indexOf(target) + 1]?.focus();
}
