import { redact } from "@/domain/redaction/redact";
import {
  draftSchema,
  EMPTY_DRAFT,
  isBlank,
  redactFields,
  type Draft,
  type DraftFields,
} from "./draft";

const PREFILL_KEY = "fixline.new-bug.prefill";
const draftKey = (personId: number): string => `fixline.new-bug.${personId}`;

/** Hands values to the New bug page, and gives the address to open in this tab. */
export function prefillNewBug(fields: Partial<DraftFields>): string {
  write(() => sessionStorage, PREFILL_KEY, draftSchema.parse({ fields }));
  return "/bugs/new";
}

export function loadPrefill(): Draft | null {
  return read(() => sessionStorage, PREFILL_KEY);
}

export function forgetPrefill(): void {
  write(() => sessionStorage, PREFILL_KEY, EMPTY_DRAFT);
}

export function loadDraft(personId: number): Draft | null {
  return read(() => localStorage, draftKey(personId));
}

/** Keeps the draft in this browser, without its secrets. False if the browser refuses. */
export function saveDraft(personId: number, draft: Draft): boolean {
  return write(() => localStorage, draftKey(personId), draft);
}

/** The storage comes as a function, because merely naming it throws where it is turned off. */
function read(storage: () => Storage, key: string): Draft | null {
  try {
    return draftSchema.parse(JSON.parse(storage().getItem(key) ?? ""));
  } catch {
    return null;
  }
}

function write(storage: () => Storage, key: string, draft: Draft): boolean {
  const { fields, unread, paste } = draft;
  const redacted: Draft = {
    fields: redactFields(fields).fields,
    unread: redact(unread).text,
    paste: paste && { ...paste, before: redactFields(paste.before).fields },
  };
  try {
    if (isBlank(draft)) storage().removeItem(key);
    else storage().setItem(key, JSON.stringify(redacted));
    return true;
  } catch {
    return false;
  }
}
