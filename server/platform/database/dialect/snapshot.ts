import Sqlite from "better-sqlite3";
import type { Database, Transaction } from "../database";
import { CREATE_MIGRATIONS_TABLE, MIGRATIONS_TABLE, readMigrations } from "../migrations";
import { describeTables, type Table } from "./sqlite-tables";

const ROWS_AT_ONCE = 500;
const BLOBS_AT_ONCE = 16;

/** Fills the empty file at `path` with an SQLite copy of one moment. Writers carry on meanwhile. */
export function writeSnapshot(db: Database, path: string): Promise<void> {
  return db.engine === "sqlite" ? copySqlite(db, path) : copyPostgres(db, path);
}

async function copySqlite(db: Database, path: string): Promise<void> {
  await db.$executeRaw`VACUUM INTO ${path}`;
}

async function copyPostgres(db: Database, path: string): Promise<void> {
  const copy = new Sqlite(path);
  try {
    // A copy that fails is thrown away whole, and one that succeeds is synced by the caller.
    copy.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF");
    copy.exec(`BEGIN; ${CREATE_MIGRATIONS_TABLE}`);
    for (const { name, sql } of readMigrations("sqlite")) {
      copy.exec(sql).prepare(`INSERT INTO ${MIGRATIONS_TABLE} (name) VALUES (?)`).run(name);
    }
    await db.write(async (tx) => {
      await tx.$executeRaw`SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY`;
      for (const table of describeTables(copy)) await copyTable(tx, table, copy);
    });
    copy.exec("COMMIT");
  } finally {
    copy.close();
  }
}

async function copyTable(tx: Transaction, table: Table, copy: Sqlite.Database): Promise<void> {
  const { name, columns } = table;
  const selected = columns.map(
    (column) => `"${column.name}"${column.type === "JSONB" ? "::text" : ""}`,
  );
  const insert = copy.prepare(
    `INSERT OR REPLACE INTO "${name}" VALUES (${columns.map(() => "?").join()})`,
  );
  const batchSize = columns.some(({ type }) => type === "BLOB") ? BLOBS_AT_ONCE : ROWS_AT_ONCE;

  await tx.$executeRawUnsafe(
    `DECLARE snapshot NO SCROLL CURSOR FOR SELECT ${selected.join()} FROM "${name}"`,
  );
  let rows: Record<string, unknown>[];
  do {
    rows = await tx.$queryRawUnsafe(`FETCH ${batchSize} FROM snapshot`);
    for (const row of rows) insert.run(columns.map((column) => toSqlite(row[column.name])));
  } while (rows.length === batchSize);
  await tx.$executeRaw`CLOSE snapshot`;
}

function toSqlite(value: unknown): unknown {
  return value instanceof Date || typeof value === "boolean" ? Number(value) : value;
}
