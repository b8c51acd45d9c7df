"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { formatCount } from "@/components/ui/format";

const STEP = 20;

interface FoldedListProps<Item> {
  items: Item[];
  shown: number;
  noun: string;
  plural?: string;
  children: (item: Item, place: number) => ReactNode;
}

/** The first few items, and a button for more. */
export function FoldedList<Item>(props: FoldedListProps<Item>): ReactNode {
  const { items, noun, plural = `${noun}s`, children } = props;
  const [shown, setShown] = useState(props.shown);
  const more = Math.min(items.length - shown, STEP);
  return (
    <>
      {items.slice(0, shown).map(children)}
      {more > 0 && (
        <Button
          size="sm"
          variant="ghost"
          className="self-start"
          onClick={() => setShown(shown + more)}
        >
          Show {formatCount(more, `more ${noun}`, `more ${plural}`)}
        </Button>
      )}
    </>
  );
}
