#!/usr/bin/env node
import { dirname } from "node:path";

// Bundled code cannot tell where the package was installed, so it is told.
process.env.FIXLINE_PACKAGE_ROOT = dirname(import.meta.dirname);

await import(new URL("../dist/main.js", import.meta.url).href);
