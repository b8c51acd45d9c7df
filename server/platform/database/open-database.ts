import { setTimeout as sleep } from "node:timers/promises";
import type { Database, DatabaseLocation, Engine, Transaction } from "./database";
import { lostRace } from "./dialect/driver-errors";
import type { PrismaClient } from "./generated/sqlite/client";

const ATTEMPTS = 6;
const BACK_OFF_MS = 50;
// Prisma's default of five seconds would cut a restore short.
const PATIENCE = { maxWait: 120_000, timeout: 6 * 3_600_000 };

/** Opens the database, creating and migrating it first. Every failure is one plain line. */
export async function openDatabase({ url, dataFolder }: DatabaseLocation): Promise<Database> {
  if (url) {
    const { openPostgres } = await import("./dialect/open-postgres");
    return asDatabase("postgresql", await openPostgres(url));
  }
  const { openSqlite } = await import("./dialect/open-sqlite");
  return asDatabase("sqlite", openSqlite(dataFolder));
}

function asDatabase(engine: Engine, client: PrismaClient): Database {
  async function write<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await client.$transaction((tx) => work(tx as Transaction), PATIENCE);
      } catch (error) {
        if (attempt === ATTEMPTS || engine === "sqlite" || !lostRace(error)) throw error;
        // Trying again at once could retake the lock before the winner wakes, and deadlock anew.
        await sleep(attempt * BACK_OFF_MS * (1 + Math.random()));
      }
    }
  }
  // Prisma derives each transaction from the client, so `engine` is found on those too.
  return Object.assign(client, { engine, write, close: () => client.$disconnect() });
}
