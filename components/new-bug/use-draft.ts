import { useEffect, useState } from "react";
import { toast } from "sonner";
import { EMPTY_DRAFT, type Draft } from "./draft";
import { forgetPrefill, loadDraft, loadPrefill, saveDraft } from "./draft-storage";

interface DraftState {
  draft: Draft;
  /** False once the browser has refused to keep it. */
  isSaved: boolean;
  /** Another page has filled it in, as from a diagnosis. */
  isPrefilled: boolean;
  setDraft: (draft: Draft) => void;
  /** Forgets the stored copy, and leaves the form as it is while the filed bug opens. */
  forget: () => void;
}

/** The form's state, which survives a reload. With no `personId`, as on the server, nothing is kept. */
export function useDraft(personId: number | null): DraftState {
  const [[prefill, stored]] = useState(() =>
    personId === null ? [] : [loadPrefill(), loadDraft(personId)],
  );
  const [state, setState] = useState({ draft: prefill ?? stored ?? EMPTY_DRAFT, isSaved: true });

  useEffect(() => {
    if (personId === null || !prefill) return;
    saveDraft(personId, prefill);
    forgetPrefill();
    if (!stored) return;
    const restore = (): void => setState({ draft: stored, isSaved: saveDraft(personId, stored) });
    toast("This replaced an earlier draft", {
      id: "replaced-draft",
      duration: 15_000,
      action: { label: "Bring it back", onClick: restore },
    });
  }, [personId, prefill, stored]);

  const save = (draft: Draft): boolean => personId !== null && saveDraft(personId, draft);
  return {
    ...state,
    isPrefilled: Boolean(prefill),
    setDraft: (draft) => setState({ draft, isSaved: save(draft) }),
    forget: () => void save(EMPTY_DRAFT),
  };
}
