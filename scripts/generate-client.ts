import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ENGINES } from "@/server/platform/database/database";
import { readSchema, schemaFor } from "./prisma/read-schema";

const OUTPUT = "server/platform/database/generated";
const prisma = createRequire(import.meta.url).resolve("prisma/build/index.js");

rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(OUTPUT, { recursive: true });

for (const engine of ENGINES) {
  const generator = `generator client {\n  provider = "prisma-client"\n  output = "./${engine}"\n  importFileExtension = ""\n}\n`;
  const file = join(OUTPUT, `${engine}.prisma`);
  writeFileSync(file, generator + schemaFor(engine, readSchema()));
  execFileSync(process.execPath, [prisma, "generate", "--schema", file, "--no-hints"], {
    stdio: ["ignore", "ignore", "inherit"],
    // Generating does not use the native engine; naming any executable stops its download.
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" },
  });
}
