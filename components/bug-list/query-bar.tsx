"use client";

import { Search, X } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { IconButton } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { OPTION_STYLES, OVERLAY_STYLES } from "@/components/ui/control-styles";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { useShortcut } from "@/components/ui/use-shortcut";
import { applyCompletion, findCompletionSpot } from "@/domain/query/complete-query";
import { useCompletions } from "./use-completions";

interface QueryBarProps {
  /** The search that is shown. The filter controls change it too. */
  query: string;
  onSearch: (query: string) => void;
}

export function QueryBar({ query, onSearch }: QueryBarProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const listId = useId();
  const [draft, setDraft] = useState({ text: query, of: query });
  if (draft.of !== query) setDraft({ text: query, of: query });
  /** Null while the list is closed. */
  const [cursor, setCursor] = useState<number | null>(null);
  const [active, setActive] = useState(-1);
  const spot = cursor === null ? null : findCompletionSpot(draft.text, cursor);
  const completions = useCompletions(spot);
  useShortcut({ keys: "/", label: "Search the list", group: "Bug list" }, () =>
    input.current?.select(),
  );

  function type(text: string, at: number | null): void {
    setDraft({ text, of: query });
    setCursor(at);
    setActive(-1);
  }

  function search(text: string): void {
    type(text, null);
    onSearch(text.trim());
  }

  function complete(value: string): void {
    if (!spot) return;
    const completed = applyCompletion(draft.text, spot, value);
    flushSync(() =>
      spot.field ? search(completed.query) : type(completed.query, completed.cursor),
    );
    input.current?.setSelectionRange(completed.cursor, completed.cursor);
  }

  function handleKey(event: KeyboardEvent<HTMLInputElement>): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    // Enter searches for what was typed, unless a completion was picked with the arrows.
    const picked =
      event.key === "Tab" && spot?.typed && !event.shiftKey
        ? Math.max(active, 0)
        : event.key === "Enter"
          ? active
          : -1;
    const completion = completions[picked];
    if (completion) complete(completion.value);
    else if (step && completions.length > 0)
      setActive(
        (Math.max(active, -Math.max(step, 0)) + step + completions.length) % completions.length,
      );
    else if (step) setCursor(event.currentTarget.selectionStart);
    else if (event.key === "Escape" && completions.length > 0) setCursor(null);
    else if (event.key === "Escape") event.currentTarget.blur();
    else return;
    event.preventDefault();
  }

  return (
    <Form role="search" className="relative" onSubmit={() => search(draft.text)}>
      <Search className="text-faint pointer-events-none absolute top-2.5 left-2.5 size-4" />
      <Input
        ref={input}
        role="combobox"
        aria-label="Search bugs"
        aria-autocomplete="list"
        aria-expanded={completions.length > 0}
        aria-controls={listId}
        aria-activedescendant={completions[active] && `${listId}-${active}`}
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="search"
        placeholder="Words, a pasted log line, or filters such as is:open assignee:me"
        className="h-9 px-8.5"
        value={draft.text}
        onChange={({ target, nativeEvent }) =>
          (nativeEvent as InputEvent).inputType === "insertFromPaste"
            ? search(target.value)
            : type(target.value, target.selectionStart)
        }
        onClick={({ currentTarget }) => setCursor(currentTarget.selectionStart)}
        onBlur={() => setCursor(null)}
        onKeyDown={handleKey}
      />
      {draft.text && (
        <IconButton
          label="Clear the search"
          className="absolute top-1 right-1"
          onClick={() => search("")}
        >
          <X />
        </IconButton>
      )}
      <ul
        id={listId}
        role="listbox"
        aria-label="Completions"
        hidden={completions.length === 0}
        className={cn(OVERLAY_STYLES, "absolute top-10 w-full max-w-md p-1")}
        onMouseDown={(event) => event.preventDefault()}
      >
        {completions.map(({ value, help }, place) => (
          <li
            key={value}
            id={`${listId}-${place}`}
            role="option"
            aria-selected={place === active}
            className={cn(OPTION_STYLES, "hover:bg-hover aria-selected:bg-hover")}
            onClick={() => complete(value)}
          >
            <span className="truncate font-mono text-xs">{spot?.field ? value : `${value}:`}</span>{" "}
            <span className="text-muted ml-auto truncate text-xs">{help}</span>
          </li>
        ))}
      </ul>
    </Form>
  );
}
