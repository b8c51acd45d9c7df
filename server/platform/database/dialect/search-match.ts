import { personIdOf, type Viewer } from "@/domain/permissions/actor";
import { seesEverything } from "@/domain/permissions/permissions";
import { spellOnPage } from "@/domain/search/pages";
import type { Engine, Reader } from "../database";
import { type Sql, sql } from "../sql";
import { listBugIds, readIds } from "./list-ids";

/** What a page must hold. Tokens come from the tokeniser, so none contains a quote or a space. */
export interface PageMatch {
  tokens: string[];
  /** Whether they may stand anywhere on the page, and not only next to each other. */
  isScattered?: boolean;
  /** Whether the last token need only begin a word. */
  isPrefix?: boolean;
  /** Further tokens, of which it must hold at least one. */
  oneOf?: string[];
}

/** Selects `"bugId"` once for each matching page that the viewer may read. */
export function selectMatches(engine: Engine, viewer: Viewer, match: PageMatch): Sql {
  return engine === "sqlite" ? selectFromFts(viewer, match) : selectFromGin(viewer, match);
}

/** The same numbers, read all at once. */
export function listMatches(db: Reader, viewer: Viewer, match: PageMatch): Promise<number[]> {
  if (db.engine === "sqlite") return listBugIds(db, selectFromFts(viewer, match));
  const reader = seesEverything(viewer) ? null : (personIdOf(viewer) ?? 0);
  return readIds(
    db,
    sql`SELECT list_matching_bugs(${toGinArguments(match)}, ${reader}::integer) AS ids`,
  );
}

function selectFromFts(viewer: Viewer, { tokens, isScattered, isPrefix, oneOf }: PageMatch): Sql {
  const all = `"${tokens.join(isScattered ? '" "' : " ")}"${isPrefix ? "*" : ""}`;
  const wanted = oneOf ? `${all} AND ("${oneOf.join('" OR "')}")` : all;
  const readable = seesEverything(viewer)
    ? wanted
    : `(${wanted}) NOT ("#private" NOT "#${personIdOf(viewer) ?? 0}")`;
  return sql`SELECT rowid >> 20 AS "bugId" FROM "SearchIndex" WHERE "SearchIndex" MATCH ${readable}`;
}

function selectFromGin(viewer: Viewer, match: PageMatch): Sql {
  const matches = sql`SELECT "bugId" FROM search_pages(${toGinArguments(match)})`;
  if (seesEverything(viewer)) return matches;
  return sql`${matches} WHERE "privateTo" IS NULL OR "privateTo" = ${personIdOf(viewer) ?? 0}`;
}

function toGinArguments({ tokens, isScattered, isPrefix, oneOf }: PageMatch): Sql {
  const all = `'${tokens.join("' & '")}'${isPrefix ? ":*" : ""}`;
  const wanted = oneOf ? `${all} & ('${oneOf.join("' | '")}')` : all;
  const isPhrase = tokens.length > 1 && !isScattered;
  return sql`${wanted}::tsquery, ${isPhrase ? spellOnPage({ tokens, isPrefix }) : ""}`;
}
