import { setTimeout as sleep } from "node:timers/promises";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import type {
  SqlDriverAdapter,
  SqlDriverAdapterFactory,
  SqlQuery,
  Transaction,
} from "@prisma/driver-adapter-utils";
import { Mutex } from "async-mutex";
import { reuseStatements } from "./reuse-statements";

const LOCK_PATIENCE_MS = 60_000;
const READS = /^\s*(SELECT|WITH|EXPLAIN)\b/i;
const SHARED_PRAGMAS = "PRAGMA cache_size = -32000; PRAGMA temp_store = MEMORY;";

/**
 * Prisma's own adapter runs everything on one connection, so a plain write joins whichever
 * transaction is open and is lost if that rolls back. Here plain reads have a connection of their
 * own, which sees committed rows alone, and writes take turns on the other.
 */
export function sqliteAdapter(file: string): SqlDriverAdapterFactory {
  const stock = new PrismaBetterSqlite3({ url: file }, { timestampFormat: "unixepoch-ms" });
  return {
    provider: stock.provider,
    adapterName: stock.adapterName,
    async connect() {
      const [reader, writer] = [await stock.connect(), await stock.connect()];
      await reader.executeScript(`${SHARED_PRAGMAS} PRAGMA query_only = ON;`);
      await writer.executeScript(
        `${SHARED_PRAGMAS} PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA busy_timeout = 0;`,
      );
      reuseStatements(reader);
      reuseStatements(writer);
      return joinConnections(reader, writer);
    },
  };
}

function joinConnections(reader: SqlDriverAdapter, writer: SqlDriverAdapter): SqlDriverAdapter {
  const turns = new Mutex();
  const inTurn = <Result>(write: () => Promise<Result>): Promise<Result> =>
    turns.runExclusive(() => whenUnlocked(write));
  return {
    provider: writer.provider,
    adapterName: writer.adapterName,
    queryRaw: (query) =>
      READS.test(query.sql) ? reader.queryRaw(query) : inTurn(() => writer.queryRaw(query)),
    executeRaw: (query) => inTurn(() => writer.executeRaw(query)),
    executeScript: (script) => inTurn(() => writer.executeScript(script)),
    async startTransaction() {
      const release = await turns.acquire();
      try {
        // A deferred transaction fails outright if another process writes after its first read.
        await whenUnlocked(() => writer.executeScript("BEGIN IMMEDIATE"));
      } catch (error) {
        release();
        throw error;
      }
      return openTransaction(writer, release);
    },
    async dispose() {
      await reader.dispose();
      await turns.runExclusive(() => writer.dispose());
    },
  };
}

function openTransaction(writer: SqlDriverAdapter, release: () => void): Transaction {
  async function rollback(): Promise<void> {
    try {
      await writer.executeScript("ROLLBACK");
    } catch (error) {
      // After some failures, a full disk among them, SQLite has rolled back already.
      if (!String(driverCause(error).originalMessage).includes("no transaction")) throw error;
    } finally {
      release();
    }
  }
  return {
    provider: writer.provider,
    adapterName: writer.adapterName,
    options: { usePhantomQuery: true },
    queryRaw: (query: SqlQuery) => writer.queryRaw(query),
    executeRaw: (query: SqlQuery) => writer.executeRaw(query),
    rollback,
    async commit() {
      try {
        await writer.executeScript("COMMIT");
      } catch (error) {
        await rollback();
        throw error;
      }
      release();
    },
  };
}

/** Waits for another process's write by polling: SQLite's own wait would block the event loop. */
async function whenUnlocked<Result>(write: () => Promise<Result>): Promise<Result> {
  const deadline = Date.now() + LOCK_PATIENCE_MS;
  for (;;) {
    try {
      return await write();
    } catch (error) {
      const busy = String(driverCause(error).originalCode).startsWith("SQLITE_BUSY");
      if (!busy || Date.now() > deadline) throw error;
      await sleep(2);
    }
  }
}

function driverCause(error: unknown): { originalCode?: string; originalMessage?: string } {
  return (error instanceof Error && error.cause) || {};
}
