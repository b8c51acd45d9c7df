import { writeFileSync } from "node:fs";
import { ENGINES } from "@/server/platform/database/database";
import { readMigrations } from "@/server/platform/database/migrations";
import { pendingMigration, SNAPSHOT_FILE } from "./prisma/pending-migration";
import { readSchema } from "./prisma/read-schema";

const name = process.argv[2] ?? "";
if (!/^[a-z0-9][a-z0-9-]*$/.test(name)) {
  console.error("Name the migration in kebab-case: npm run migration -- add-platform-field");
  process.exit(1);
}

const changes = new Map<string, string>();
for (const engine of ENGINES) changes.set(engine, await pendingMigration(engine));
if ([...changes.values()].every((sql) => sql === "")) {
  console.error("No table has changed since the last migration. Edit prisma/schema first.");
  process.exit(1);
}

const number = String(readMigrations("sqlite").length + 1).padStart(4, "0");
for (const [engine, sql] of changes) {
  const file = `prisma/migrations/${engine}/${number}-${name}.sql`;
  writeFileSync(file, `${sql}\n`);
  console.log(file);
}
writeFileSync(SNAPSHOT_FILE, readSchema());
