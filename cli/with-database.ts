import type { Database } from "@/server/platform/database/database";
import { openDatabase } from "@/server/platform/database/open-database";
import { getSettings } from "@/server/platform/settings";

/** Opens the configured database, creating and migrating it first, for as long as `work` runs. */
export async function withDatabase<Result>(
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const { databaseUrl, dataFolder } = getSettings();
  const db = await openDatabase({ url: databaseUrl, dataFolder });
  try {
    return await work(db);
  } finally {
    await db.close();
  }
}
