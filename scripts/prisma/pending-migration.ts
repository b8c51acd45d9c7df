import { existsSync, readFileSync } from "node:fs";
import type { Engine } from "@/server/platform/database/database";
import { diffSchemas } from "./diff-schemas";
import { readSchema, schemaFor } from "./read-schema";

/** The schema as it was when the newest migration was written. */
export const SNAPSHOT_FILE = "prisma/migrations/schema.snapshot";

/** The SQL for what the schema has gained since the newest migration. */
export async function pendingMigration(engine: Engine): Promise<string> {
  const snapshot = existsSync(SNAPSHOT_FILE) ? readFileSync(SNAPSHOT_FILE, "utf8") : null;
  return diffSchemas(snapshot && schemaFor(engine, snapshot), schemaFor(engine, readSchema()));
}
