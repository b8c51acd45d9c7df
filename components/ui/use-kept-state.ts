import { useState, type Dispatch, type SetStateAction } from "react";

// In memory, since what is typed has not been redacted yet and so may not be stored.
const kept = new Map<string, unknown>();

/**
 * State that outlives its component, so that a draft is still there after a visit to another page.
 * Nothing is kept until it is first set.
 */
export function useKeptState<Value>(
  key: string,
  initial: Value,
): [Value, Dispatch<SetStateAction<Value>>] {
  const read = (): Value => (kept.has(key) ? (kept.get(key) as Value) : initial);
  const [value, setValue] = useState(read);
  function keep(action: SetStateAction<Value>): void {
    const next = action instanceof Function ? action(read()) : action;
    kept.set(key, next);
    setValue(next);
  }
  return [value, keep];
}

export function isKept(key: string): boolean {
  return kept.has(key);
}

export function forgetKept(key: string): void {
  kept.delete(key);
}
