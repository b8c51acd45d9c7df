import { useEffect, useEffectEvent, useRef, useState } from "react";
import { EMPTY_DRAFT, type Draft } from "./draft";
import {
  findTabsDraft,
  findUntouchedDraft,
  forgetPrefill,
  listDrafts,
  loadPrefill,
  makeDraftKey,
  saveDraft,
  type StoredDraft,
} from "./draft-storage";

interface DraftState {
  draft: Draft;
  /** False once the browser has refused to keep it. */
  isSaved: boolean;
  /** Another page has filled it in, as from a diagnosis. */
  isPrefilled: boolean;
  /** Those of other tabs, and those that were set aside. */
  others: StoredDraft[];
  setDraft: (draft: Draft) => void;
  /** Goes on with another draft, and sets this one aside. */
  resume: (other: StoredDraft) => void;
  /** Forgets the stored copy, and leaves the form as it is while the filed bug opens. */
  forget: () => void;
}

/** The form's state, which survives a reload. With no `personId`, as on the server, nothing is kept. */
export function useDraft(personId: number | null): DraftState {
  const list = (): StoredDraft[] => (personId === null ? [] : listDrafts(personId));
  const [prefill] = useState(() => (personId === null ? null : loadPrefill()));
  const [own, setOwn] = useState(() => openDraft(personId, prefill));
  const [isSaved, setIsSaved] = useState(true);
  const [stored, setStored] = useState(list);
  const isFiled = useRef(false);

  function keep(next: StoredDraft): void {
    setOwn(next);
    setIsSaved(personId !== null && saveDraft(personId, next));
  }

  // A duplicated tab, or one that resumed this draft, shares its key. Whoever writes first keeps it.
  const yieldKey = useEffectEvent(({ key }: StorageEvent) => {
    if (personId !== null && key === own.key && !isFiled.current)
      keep({ ...own, key: makeDraftKey(personId) });
    setStored(list());
  });
  const keepPrefill = useEffectEvent(() => {
    if (personId === null || !prefill) return;
    saveDraft(personId, own);
    forgetPrefill();
  });
  useEffect(() => {
    keepPrefill();
    const listening = new AbortController();
    window.addEventListener("storage", (event) => yieldKey(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return {
    draft: own.draft,
    isSaved,
    isPrefilled: prefill !== null,
    others: stored.filter(({ key }) => key !== own.key),
    setDraft: (draft) => keep({ key: own.key, draft }),
    resume(other) {
      keep(other);
      setStored(list());
    },
    forget() {
      isFiled.current = true;
      if (personId !== null) saveDraft(personId, { key: own.key, draft: EMPTY_DRAFT });
    },
  };
}

function openDraft(personId: number | null, prefill: Draft | null): StoredDraft {
  if (personId === null) return { key: "", draft: EMPTY_DRAFT };
  const resumed = prefill ? findUntouchedDraft(personId, prefill) : findTabsDraft(personId);
  return resumed ?? { key: makeDraftKey(personId), draft: prefill ?? EMPTY_DRAFT };
}
