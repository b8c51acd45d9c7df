import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unavailable } from "@/domain/errors";
import { packagePath } from "../package-root";
import type { Engine } from "./database";

export const MIGRATIONS_TABLE = "_fixline_migrations";
export const CREATE_MIGRATIONS_TABLE = `CREATE TABLE IF NOT EXISTS ${MIGRATIONS_TABLE} (name TEXT PRIMARY KEY)`;

export interface Migration {
  name: string;
  sql: string;
}

export function readMigrations(engine: Engine): Migration[] {
  const folder = packagePath("prisma", "migrations", engine);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".sql"))
    .sort()
    .map((file) => ({ name: file.slice(0, -4), sql: readFileSync(join(folder, file), "utf8") }));
}

export function refuseForeignTables(tables: string[]): void {
  if (tables.length === 0 || tables.includes(MIGRATIONS_TABLE)) return;
  throw unavailable(
    "FOREIGN_DATABASE",
    `The database holds another application's tables (${tables.slice(0, 3).join(", ")}). Give Fixline an empty one.`,
  );
}

export function migrationsToApply(engine: Engine, applied: string[]): Migration[] {
  const known = readMigrations(engine);
  const unknown = applied.find((name) => !known.some((migration) => migration.name === name));
  if (unknown) {
    throw unavailable(
      "NEWER_DATABASE",
      `The database was written by a newer Fixline (it has migration ${unknown}). Upgrade Fixline to open it.`,
    );
  }
  return known.filter((migration) => !applied.includes(migration.name));
}
