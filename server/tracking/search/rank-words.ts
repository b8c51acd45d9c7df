import type { Viewer } from "@/domain/permissions/actor";
import { type IdSet, intersect, takeHighest, toIdSet } from "@/domain/search/id-sets";
import type { Reader } from "@/server/platform/database/database";
import { listBugIds } from "@/server/platform/database/dialect/list-ids";
import { listMatches, type PageMatch } from "@/server/platform/database/dialect/search-match";
import { isIn, raw, type Sql, sql } from "@/server/platform/database/sql";
import type { Place, Places } from "./cursor";
import { IN_SUMMARY, IN_TEXT } from "./relevance-sql";
import { ALWAYS } from "./sql-parts";

/** A search for words that must all stand in a bug. */
export interface WordSearch {
  viewer: Viewer;
  phrases: PageMatch[];
  inSummary: PageMatch;
  /** What else must hold for `"Bug" b`, its visibility included. */
  conditions: Sql | null;
}

/** Up to here, it is quicker to test each match than to list all bugs that meet the conditions. */
const FEW_MATCHES = 900;

/**
 * The page that `scoreByWords` would give, best first. A common word is in most bugs, and SQL would
 * fetch, score and sort them all to show twenty. Here they are only numbers in a list.
 */
export async function rankWords(
  db: Reader,
  { viewer, phrases, inSummary, conditions }: WordSearch,
  { after, limit }: { after: Place | null; limit: number },
): Promise<Places> {
  const read = async (match: PageMatch): Promise<IdSet> =>
    toIdSet(await listMatches(db, viewer, match));
  const [summaries, ...texts] = await Promise.all([read(inSummary), ...phrases.map(read)]);
  let found = texts.reduce(intersect);
  if (conditions) {
    const among = found.length > FEW_MATCHES ? ALWAYS : isIn(raw("b.id"), [...found]);
    const allowed = sql`SELECT b.id AS "bugId" FROM "Bug" b WHERE ${among} AND ${conditions}`;
    found = intersect(found, toIdSet(await listBugIds(db, allowed)));
  }
  const titled = intersect(found, summaries);

  function takeNewest(ids: IdSet, key: number, except?: IdSet): Place[] {
    if (after && key > Number(after.key)) return [];
    const below = key === after?.key ? after.id : undefined;
    return takeHighest(ids, limit + 1, { below, except }).map((id) => ({ id, key }));
  }
  const places = [...takeNewest(titled, IN_SUMMARY), ...takeNewest(found, IN_TEXT, titled)];
  return { places: places.slice(0, limit + 1), total: found.length };
}
