import { PrismaPg } from "@prisma/adapter-pg";
import type { SqlDriverAdapterFactory, Transaction } from "@prisma/driver-adapter-utils";
import { Mutex } from "async-mutex";
import type { PoolConfig } from "pg";

/** Prisma reads a row's relations all at once. A transaction has one connection, so there they take turns. */
export function postgresAdapter(pool: PoolConfig, schema: string): SqlDriverAdapterFactory {
  const stock = new PrismaPg(pool, { schema });
  return {
    provider: stock.provider,
    adapterName: stock.adapterName,
    async connect() {
      const adapter = await stock.connect();
      const start = adapter.startTransaction.bind(adapter);
      adapter.startTransaction = async (isolation) => inTurns(await start(isolation));
      return adapter;
    },
  };
}

function inTurns(transaction: Transaction): Transaction {
  const turns = new Mutex();
  const [query, execute] = [
    transaction.queryRaw.bind(transaction),
    transaction.executeRaw.bind(transaction),
  ];
  transaction.queryRaw = (statement) => turns.runExclusive(() => query(statement));
  transaction.executeRaw = (statement) => turns.runExclusive(() => execute(statement));
  return transaction;
}
