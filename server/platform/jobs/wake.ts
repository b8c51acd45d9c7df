// Jobs are queued from Next's bundles and run from the command's, so the two meet on globalThis.
const shared = globalThis as { fixlineWakeRunner?: () => void };

export function setWakeListener(listener: (() => void) | undefined): void {
  shared.fixlineWakeRunner = listener;
}

/** Spares a new job the wait for the next poll, if this process has a runner. */
export function wakeRunner(): void {
  shared.fixlineWakeRunner?.();
}
