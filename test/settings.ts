import { onTestFinished } from "vitest";
import { getSettings, type Settings } from "@/server/platform/settings";

/** Changes this process's settings until the test ends. */
export function changeSettings(changes: Partial<Settings>) {
  const before = { ...getSettings() };
  Object.assign(getSettings(), changes);
  onTestFinished(() => void Object.assign(getSettings(), before));
}
