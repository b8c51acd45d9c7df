import type { Database, Engine } from "../database";
import { type Sql, sql } from "../sql";

/** Text as the value of a JSON column. */
export function asJson(engine: Engine, text: Sql): Sql {
  return engine === "sqlite" ? text : sql`CAST(${text} AS JSONB)`;
}

/** Drops the old versions of changed rows from SQLite's log. PostgreSQL's go when it vacuums. */
export async function eraseOldVersions(db: Database): Promise<void> {
  if (db.engine === "sqlite") await db.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`;
}
