import type { Engine } from "../database";
import { type Sql, sql } from "../sql";

/**
 * The condition, in a form that is tested row by row. SQLite does not know that most bugs are
 * closed, so it would fetch them all by their status and sort them to show fifty. PostgreSQL knows.
 */
export function withoutIndexes(engine: Engine, condition: Sql): Sql {
  return engine === "sqlite" ? sql`+(${condition})` : condition;
}

/** Selects the number of all bugs as `total`. SQLite adds up an index's pages, and PostgreSQL keeps it. */
export function selectBugTotal(engine: Engine): Sql {
  return engine === "sqlite"
    ? sql`SELECT count(*) AS total FROM "Bug"`
    : sql`SELECT total FROM _fixline_bug_count`;
}

/** `column IN (…)` for more texts than a statement may have parameters. */
export function isInLongList(engine: Engine, column: Sql, texts: string[]): Sql {
  return engine === "sqlite"
    ? sql`${column} IN (SELECT value FROM json_each(${JSON.stringify(texts)}))`
    : sql`${column} = ANY(${texts}::text[])`;
}

/** `column IN (SELECT …)`, with a look-up for each row. PostgreSQL would rather read a whole table. */
export function isAmongFew(engine: Engine, column: Sql, selection: Sql): Sql {
  return engine === "sqlite"
    ? sql`${column} IN (${selection})`
    : sql`${column} = ANY(ARRAY(${selection}))`;
}

/** For thousands of ids. Given a plain list, PostgreSQL would take longer to plan than to run. */
export function isAmongIds(engine: Engine, column: Sql, ids: readonly number[]): Sql {
  const selection =
    engine === "sqlite"
      ? sql`SELECT value FROM json_each(${JSON.stringify(ids)})`
      : sql`SELECT unnest(${`{${ids.join()}}`}::int[])`;
  return isAmongFew(engine, column, selection);
}
