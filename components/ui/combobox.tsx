"use client";

import type { ReactNode } from "react";
import { OptionList, type OptionListProps } from "./option-list";
import { Picker } from "./picker";

interface ComboboxProps extends OptionListProps {
  value?: string;
}

/** Picks one value from a searchable list. */
export function Combobox({ onSelect, ...list }: ComboboxProps): ReactNode {
  const text = list.options.find(({ value }) => value === list.value)?.label ?? list.value;
  return (
    <Picker label={list.label} chosen={text || <span className="text-muted">Choose…</span>}>
      {(close) => (
        <OptionList
          {...list}
          onSelect={(value) => {
            close();
            onSelect(value);
          }}
        />
      )}
    </Picker>
  );
}
