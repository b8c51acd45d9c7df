import { type ReactNode, useState } from "react";
import { redact } from "@/domain/redaction/redact";
import { Input } from "./input";

interface FilterInputProps {
  label: string;
  placeholder: string;
  /** The filter in force, which Back may change. */
  value: string;
  onChange: (value: string) => void;
}

/** A filter is kept in the page's address, so a secret is taken out of it. The box shows what was typed. */
export function FilterInput({ label, placeholder, value, onChange }: FilterInputProps): ReactNode {
  const [typed, setTyped] = useState({ text: value, value });
  function type(text: string): void {
    const redacted = redact(text).text;
    setTyped({ text, value: redacted });
    onChange(redacted);
  }
  return (
    <Input
      type="search"
      aria-label={label}
      placeholder={placeholder}
      className="max-w-sm"
      value={typed.value === value ? typed.text : value}
      onChange={({ target }) => type(target.value)}
    />
  );
}
