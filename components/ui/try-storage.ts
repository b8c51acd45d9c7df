/** The browser's storage may be full or turned off, or hold something that cannot be read. */
export function tryStorage<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}
