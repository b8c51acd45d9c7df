import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { ENGINES } from "@/server/platform/database/database";
import { readMigrations } from "@/server/platform/database/migrations";
import { pendingMigration, SNAPSHOT_FILE } from "./prisma/pending-migration";
import { readSchema } from "./prisma/read-schema";

const { values, positionals } = parseArgs({
  options: { number: { type: "string" } },
  allowPositionals: true,
});
const [name] = positionals;
if (!name || !/^[a-z0-9-]+$/.test(name)) {
  console.error("Name the migration in kebab-case: npm run migration -- add-platform-field");
  process.exit(1);
}

const number = values.number ?? String(readMigrations("sqlite").length + 1);
for (const engine of ENGINES) {
  const file = `prisma/migrations/${engine}/${number.padStart(4, "0")}-${name}.sql`;
  writeFileSync(file, `${await pendingMigration(engine)}\n`);
  console.log(file);
}
writeFileSync(SNAPSHOT_FILE, readSchema());
