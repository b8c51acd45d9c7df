import type { Reader } from "../database";
import { queryRows, raw, type Sql, sql } from "../sql";

/** The `"bugId"`s that a query selects, in any order. As one text, since a row costs a hundred times what a number does. */
export async function listBugIds(db: Reader, query: Sql): Promise<number[]> {
  const gather =
    db.engine === "sqlite" ? `group_concat("bugId")` : `array_to_string(array_agg("bugId"), ',')`;
  return readIds(db, sql`SELECT ${raw(gather)} AS ids FROM (${query}) AS listed`);
}

/** Runs a query that gives such a text as `ids`. */
export async function readIds(db: Reader, query: Sql): Promise<number[]> {
  const [row] = await queryRows<{ ids: string | null }>(db, query);
  return JSON.parse(`[${row?.ids ?? ""}]`) as number[];
}
