import { makeIdempotencyKey } from "@/components/api/send-once";
import { tryStorage } from "@/components/ui/try-storage";
import { redact } from "@/domain/redaction/redact";
import { draftSchema, isBlank, redactFields, type Draft, type DraftFields } from "./draft";

// Each draft has a key of its own in the browser's storage, and each tab remembers which is its own.
const PREFILL_KEY = "fixline.new-bug.prefill";
const prefixOf = (personId: number): string => `fixline.new-bug.${personId}`;

export interface StoredDraft {
  key: string;
  draft: Draft;
}

/** Hands values to the New bug page, and gives the address to open in this tab. */
export function prefillNewBug(fields: Partial<DraftFields>): string {
  tryStorage(() => sessionStorage.setItem(PREFILL_KEY, serialise(draftSchema.parse({ fields }))));
  return "/bugs/new";
}

export function loadPrefill(): Draft | null {
  return tryStorage(() => parse(sessionStorage.getItem(PREFILL_KEY)));
}

export function forgetPrefill(): void {
  tryStorage(() => sessionStorage.removeItem(PREFILL_KEY));
}

export function makeDraftKey(personId: number): string {
  return `${prefixOf(personId)}.${makeIdempotencyKey()}`;
}

export function findTabsDraft(personId: number): StoredDraft | undefined {
  const own = tryStorage(() => sessionStorage.getItem(prefixOf(personId)));
  return listDrafts(personId).find(({ key }) => key === own);
}

/** Left by an earlier click on the same button, which must not pile up copies. */
export function findUntouchedDraft(personId: number, prefill: Draft): StoredDraft | undefined {
  const wanted = serialise(prefill);
  return listDrafts(personId).find(({ draft }) => serialise(draft) === wanted);
}

/** The person's drafts in this browser, from tabs that are open or have been closed. */
export function listDrafts(personId: number): StoredDraft[] {
  return (tryStorage(() => Object.keys(localStorage)) ?? [])
    .filter((key) => `${key}.`.startsWith(`${prefixOf(personId)}.`))
    .sort()
    .flatMap((key) => {
      const draft = tryStorage(() => parse(localStorage.getItem(key)));
      return draft ? { key, draft } : [];
    });
}

/** Keeps the draft as this tab's, without its secrets. False if the browser refuses. */
export function saveDraft(personId: number, { key, draft }: StoredDraft): boolean {
  const isSaved = tryStorage(() => {
    sessionStorage.setItem(prefixOf(personId), key);
    if (isBlank(draft)) localStorage.removeItem(key);
    else localStorage.setItem(key, serialise(draft));
    return true;
  });
  return isSaved ?? false;
}

function parse(stored: string | null): Draft {
  return draftSchema.parse(JSON.parse(stored ?? ""));
}

function serialise({ fields, unread, paste }: Draft): string {
  const redacted: Draft = {
    fields: redactFields(fields).fields,
    unread: redact(unread).text,
    paste: paste && { ...paste, before: redactFields(paste.before).fields },
  };
  return JSON.stringify(redacted);
}
