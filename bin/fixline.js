#!/usr/bin/env node
import { existsSync } from "node:fs";
import { dirname } from "node:path";

// Bundled code cannot tell where the package was installed, so it is told.
process.env.FIXLINE_PACKAGE_ROOT = dirname(import.meta.dirname);

const bundle = new URL("../dist/main.js", import.meta.url);
if (!existsSync(bundle)) {
  console.error("fixline: This copy is not built yet. Run `npm run build` in it.");
  process.exit(1);
}
await import(bundle.href);
