import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/tasks/browser.js";

// A development server compiles each page at its first visit.
const patience = process.env.FIXLINE_TEST_URL ? 3 : 1;

export default defineConfig({
  testDir: "e2e",
  workers: process.env.FIXLINE_TEST_URL ? 1 : "50%",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: patience * 120_000,
  expect: { timeout: patience * 15_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: patience * 20_000,
    locale: "en-US",
    timezoneId: "UTC",
    screenshot: "only-on-failure",
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
});
