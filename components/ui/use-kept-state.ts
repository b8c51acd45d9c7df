import { useState } from "react";

// In memory, since what is typed has not been redacted yet and so may not be stored.
const kept = new Map<string, unknown>();

/** State that outlives its component, so that a draft is still there after a visit to another page. */
export function useKeptState<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => (kept.has(key) ? (kept.get(key) as Value) : initial));
  function keep(next: Value): void {
    kept.set(key, next);
    setValue(next);
  }
  return [value, keep];
}
