import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["**/*.test.ts"],
    exclude: ["node_modules", ".next", "dist"],
    globalSetup: "test/global-setup.ts",
    // Loading the server anew for each file took longer than most files' tests. So a test that
    // changes what a module holds, such as the settings, must put it back.
    isolate: false,
    env: { FIXLINE_LOG_LEVEL: "error" },
    // No test measures time, so these only have to catch a hang, even on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
