import { join, raw, type Sql, sqltag } from "@prisma/client/runtime/client";
import type { Reader } from "./database";

export { empty, join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";

/** Runs a query whose rows are `Row`. Counts arrive as numbers on both engines. */
export async function queryRows<Row>(db: Reader, query: Sql): Promise<Row[]> {
  const rows = await db.$queryRaw<Record<string, unknown>[]>(query);
  for (const row of rows) {
    for (const column in row) {
      if (typeof row[column] === "bigint") row[column] = Number(row[column]);
    }
  }
  return rows as Row[];
}

/** `column IN (…)`, which for no values is false. */
export function isIn(column: Sql, values: readonly (string | number)[]): Sql {
  return values.length === 0 ? raw("1 = 0") : sqltag`${column} IN (${join(values)})`;
}
