import type { Actor, Viewer } from "@/domain/permissions/actor";
import type { Database, Reader, Transaction } from "./database/database";

/** The first argument of an operation that only reads. */
export interface ReadContext {
  db: Reader;
  actor: Viewer;
}

/** The first argument of an operation that writes. It opens its own transaction. */
export interface Context {
  db: Database;
  actor: Actor;
}

/** The first argument of a step that takes part in its caller's transaction. */
export interface TransactionContext {
  db: Transaction;
  actor: Actor;
}

export function inTransaction<Result>(
  { db, actor }: Context,
  work: (context: TransactionContext) => Promise<Result>,
): Promise<Result> {
  return db.write((tx) => work({ db: tx, actor }));
}
