import { setTimeout as sleep } from "node:timers/promises";
import { Semaphore } from "async-mutex";
import type { Database, DatabaseAddress, DatabaseLocation, Transaction } from "./database";
import { lostRace } from "./dialect/driver-errors";
import type { PrismaClient } from "./generated/sqlite/client";
import { OutsideResults, Postponement } from "./postponement";

const ATTEMPTS = 6;
const BACK_OFF_MS = 50;
// Prisma's default of five seconds would cut a restore short.
const PATIENCE = { maxWait: 120_000, timeout: 6 * 3_600_000 };
// Fewer than PostgreSQL's pool has connections. Writes that wait for a lock would otherwise hold
// them all, and every read would wait too.
const MOST_OPEN_WRITES = 10;

/** Opens the database, creating and migrating it first. Every failure is one plain line. */
export async function openDatabase({ url, dataFolder }: DatabaseLocation): Promise<Database> {
  if (url) {
    const { preparePostgres } = await import("./dialect/open-postgres");
    return joinDatabase({ engine: "postgresql", url, schema: await preparePostgres(url) });
  }
  const { prepareSqlite } = await import("./dialect/open-sqlite");
  return joinDatabase({ engine: "sqlite", file: prepareSqlite(dataFolder) });
}

/** Migrates nothing, and connects on first use. */
export async function joinDatabase(address: DatabaseAddress): Promise<Database> {
  const client =
    address.engine === "sqlite"
      ? (await import("./dialect/open-sqlite")).connectSqlite(address.file)
      : (await import("./dialect/open-postgres")).connectPostgres(address.url, address.schema);
  return asDatabase(address, client);
}

function asDatabase(address: DatabaseAddress, client: PrismaClient): Database {
  const { engine } = address;
  const resultsOf = new WeakMap<Transaction, OutsideResults>();
  const openWrites = new Semaphore(MOST_OPEN_WRITES);

  async function write<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const results = new OutsideResults();
    function begin(tx: Transaction): Promise<Result> {
      resultsOf.set(tx, results);
      return work(tx);
    }
    const transact = (): Promise<Result> =>
      client.$transaction((tx) => begin(tx as Transaction), PATIENCE);
    for (let lost = 0; ;) {
      try {
        return await (engine === "sqlite" ? transact() : openWrites.runExclusive(transact));
      } catch (error) {
        if (error instanceof Postponement) await error.catchUp();
        else if (++lost === ATTEMPTS || engine === "sqlite" || !lostRace(error)) throw error;
        // Trying again at once could retake the lock before the winner wakes, and deadlock anew.
        else await sleep(lost * BACK_OFF_MS * (1 + Math.random()));
      }
    }
  }

  function computeOutside<Result>(
    this: Transaction,
    key: string,
    compute: () => Promise<Result>,
  ): Result | undefined {
    return resultsOf.get(this)?.take(key, compute);
  }

  // Prisma derives each transaction from the client, so these are found on those too.
  const additions = { engine, address, write, computeOutside, close: () => client.$disconnect() };
  return Object.assign(client, additions);
}
