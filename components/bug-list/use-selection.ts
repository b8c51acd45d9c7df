import { useCallback, useState } from "react";

export interface Selection {
  /** The row under the keyboard's cursor. */
  activeId: number | undefined;
  selected: ReadonlySet<number>;
  moveCursor: (step: 1 | -1) => void;
  /** Follows the focus, so that the keys act on the row that Tab has reached. */
  placeCursor: (id: number) => void;
  toggle: (id: number, throughRange: boolean) => void;
  /** Of the rows on this page. Those chosen on other pages stay. */
  selectAll: (wanted: boolean) => void;
  replace: (ids: number[]) => void;
}

export function useSelection(rows: readonly { id: number }[]): Selection {
  const [state, setState] = useState({ cursor: { id: 0, place: -1 }, selected: new Set<number>() });
  // An edit may move the row, or take it off the list: the cursor follows it, or stays in its place.
  const found = rows.findIndex(({ id }) => id === state.cursor.id);
  const place = found >= 0 ? found : Math.min(state.cursor.place, rows.length - 1);

  const toggle = useCallback(
    (id: number, throughRange: boolean) =>
      setState(({ cursor, selected }) => {
        const to = rows.findIndex((row) => row.id === id);
        const from = throughRange && cursor.place >= 0 ? cursor.place : to;
        const range = rows.slice(Math.min(from, to), Math.max(from, to) + 1);
        return { cursor: { id, place: to }, selected: changed(selected, range, !selected.has(id)) };
      }),
    [rows],
  );

  const placeCursor = useCallback(
    (id: number) =>
      setState((current) => ({
        ...current,
        cursor: { id, place: rows.findIndex((row) => row.id === id) },
      })),
    [rows],
  );

  return {
    activeId: rows[place]?.id,
    selected: state.selected,
    toggle,
    placeCursor,
    moveCursor(step) {
      const next = Math.max(0, Math.min(place + step, rows.length - 1));
      const id = rows[next]?.id ?? 0;
      setState({ ...state, cursor: { id, place: next } });
      // The row's link takes the focus, so Enter opens it and a screen reader follows.
      document.querySelector<HTMLElement>(`[data-bug="${id}"] a`)?.focus();
    },
    selectAll: (wanted) => setState({ ...state, selected: changed(state.selected, rows, wanted) }),
    replace: (ids) => setState((current) => ({ ...current, selected: new Set(ids) })),
  };
}

function changed(
  selected: Set<number>,
  rows: readonly { id: number }[],
  wanted: boolean,
): Set<number> {
  const ids = rows.map(({ id }) => id);
  return new Set(wanted ? [...selected, ...ids] : [...selected].filter((id) => !ids.includes(id)));
}
