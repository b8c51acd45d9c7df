import { type Sql, sql } from "./database/sql";

/** Equal but for case, where `*` stands for anything. */
export function matchesText(column: Sql, value: string): Sql {
  return isLike(column, escapeWildcards(value).replace(/\*+/g, "%"));
}

/** Holds the text somewhere, whatever its case. */
export function containsText(column: Sql, text: string): Sql {
  return isLike(column, `%${escapeWildcards(text)}%`);
}

function isLike(column: Sql, pattern: string): Sql {
  return sql`lower(${column}) LIKE lower(${pattern}) ESCAPE '!'`;
}

function escapeWildcards(text: string): string {
  return text.replace(/[!%_]/g, "!$&");
}
