import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Engine } from "@/server/platform/database/database";

const SCHEMA_FOLDER = "prisma/schema";
const ENUM_BLOCK = /^enum (\w+) \{[^}]*\}\n/gm;

export function readSchema(): string {
  return readdirSync(SCHEMA_FOLDER)
    .filter((name) => name.endsWith(".prisma"))
    .sort()
    .map((name) => readFileSync(join(SCHEMA_FOLDER, name), "utf8"))
    .join("\n");
}

/**
 * Enums become text on PostgreSQL, as they are on SQLite. One SQL statement then compares and
 * sorts alike on both, and a new value needs no migration.
 */
export function schemaFor(engine: Engine, schema: string): string {
  if (engine === "sqlite") return schema;
  const enums = [...schema.matchAll(ENUM_BLOCK)].map(([, name]) => name).join("|");
  const enumField = new RegExp(`^( +\\w+ +)(?:${enums})\\b(.*)$`, "gm");
  return schema
    .replace('provider = "sqlite"', 'provider = "postgresql"')
    .replace(ENUM_BLOCK, "")
    .replace(
      enumField,
      (_, name: string, rest: string) =>
        `${name}String${rest.replace(/@default\((\w+)\)/, '@default("$1")')}`,
    );
}
