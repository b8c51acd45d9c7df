import type { Transaction } from "../database";
import { queryRows, sql } from "../sql";
import type { Table } from "./sqlite-tables";

/**
 * Empties the tables and lets `load` fill them with rows that bring their own ids. Foreign keys are
 * checked at the end, so a row may refer to a later one.
 */
export async function replaceTables(
  tx: Transaction,
  tables: Table[],
  load: () => Promise<void>,
): Promise<void> {
  const afterLoad = tx.engine === "sqlite" ? await relaxSqlite(tx) : await relaxPostgres(tx);
  for (const { name } of tables.toReversed()) await tx.$executeRawUnsafe(`DELETE FROM "${name}"`);
  await load();
  for (const statement of afterLoad) await tx.$executeRawUnsafe(statement);
}

async function relaxSqlite(tx: Transaction): Promise<string[]> {
  await tx.$executeRaw`PRAGMA defer_foreign_keys = ON`;
  return [];
}

/** Drops the foreign keys. Returns what puts them back, and moves the sequences past the new ids. */
async function relaxPostgres(tx: Transaction): Promise<string[]> {
  const keys = await queryRows<{ drop: string; add: string }>(
    tx,
    sql`SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS "drop",
               format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
                      pg_get_constraintdef(pg_constraint.oid)) AS "add"
        FROM pg_constraint JOIN pg_namespace ON pg_namespace.oid = connamespace
        WHERE contype = 'f' AND nspname = current_schema()`,
  );
  const sequences = await queryRows<{ advance: string }>(
    tx,
    sql`SELECT format('SELECT setval(%L, max(%I)) FROM %I',
                      pg_get_serial_sequence(quote_ident(table_name), column_name),
                      column_name, table_name) AS advance
        FROM information_schema.columns
        WHERE table_schema = current_schema() AND column_default LIKE 'nextval(%'`,
  );
  for (const { drop } of keys) await tx.$executeRawUnsafe(drop);
  return ["ANALYZE", ...keys.map(({ add }) => add), ...sequences.map(({ advance }) => advance)];
}
