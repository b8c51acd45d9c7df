import { existsSync } from "node:fs";
import { announce, attempt, findProgram } from "./shell.js";

/**
 * The Chromium that the machine has. Without one, Playwright uses its own download.
 * @returns {string | undefined}
 */
export function findChromium() {
  return process.env.FIXLINE_TEST_BROWSER ?? findProgram("chromium");
}

export async function installBrowser() {
  if (findChromium()) return;
  const { chromium } = await import("@playwright/test");
  if (existsSync(chromium.executablePath())) return;

  if (installDebianChromium()) return;
  announce("Downloading Chromium for the browser tests");
  if (attempt("playwright", ["install", "chromium"])) return;
  throw new Error(
    "The browser tests need Chromium. Install it, or give its path in FIXLINE_TEST_BROWSER.",
  );
}

/** For root alone, which means a container: it lacks the libraries that a download would need. */
function installDebianChromium() {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return false;
  // Ubuntu's package only points at a snap, which does not run in a container.
  if (existsSync("/etc/lsb-release")) return false;
  announce("Installing Debian's Chromium for the browser tests");
  return (
    attempt("apt-get", ["update", "-qq"]) &&
    attempt("apt-get", ["install", "-qq", "--no-install-recommends", "chromium"])
  );
}
