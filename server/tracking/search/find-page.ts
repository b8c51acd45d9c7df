import type { SearchInput } from "@/contract/search";
import type { Sort } from "@/domain/query/sorts";
import type { ReadContext } from "@/server/platform/context";
import type { Reader } from "@/server/platform/database/database";
import { withoutIndexes } from "@/server/platform/database/dialect/search-plans";
import { queryRows, type Sql, sql } from "@/server/platform/database/sql";
import type { CompiledQuery } from "./compile-query";
import { countBugs, countVisibleBugs } from "./count-bugs";
import { isAfterCursor, type Place, type Places, readCursor, writeCursor } from "./cursor";
import { findByVersion } from "./find-by-version";
import { chooseOrder, type Order, orderBy, selectPlaces } from "./order-sql";
import { rankWords } from "./rank-words";
import { ALWAYS } from "./sql-parts";

interface Page {
  ids: number[];
  total: number;
  nextCursor: string | null;
  sort: Sort;
}

type Window = Omit<SearchInput, "q">;

// With this many matches, walking the order's index meets a page of them sooner than sorting all.
const MANY_MATCHES = 3000;

export async function findPage(
  context: ReadContext,
  query: CompiledQuery,
  window: Window,
): Promise<Page> {
  const order = chooseOrder(context.actor, query.relevance, window.sort);
  const { places, total } = await findPlaces(context, query, order, window);
  const last = places.length > window.limit && places[window.limit - 1];
  return {
    ids: places.slice(0, window.limit).map(({ id }) => id),
    total,
    nextCursor: last ? writeCursor(order, last) : null,
    sort: order.sort,
  };
}

function findPlaces(
  context: ReadContext,
  query: CompiledQuery,
  order: Order,
  window: Window,
): Promise<Places> {
  const { db } = context;
  const { where, words, relevance } = query;
  if (order.isVersion) return findByVersion(db, where, order, window);
  if (!relevance) return findByFields(context, query, order, window);
  if (!words || order.sort !== "-relevance") return findByWords(db, where, order, window);
  const after = window.cursor ? readCursor(order, window.cursor) : null;
  return rankWords(db, words, { after, limit: window.limit });
}

/** Words are looked up once, for the page and the count together. */
async function findByWords(db: Reader, where: Sql, order: Order, window: Window): Promise<Places> {
  const places = await queryRows<Place & { total: number }>(
    db,
    sql`WITH found AS MATERIALIZED (${selectPlaces(where, order)})
      SELECT id, key, (SELECT count(*) FROM found) AS total FROM found ${cutPage(order, window)}`,
  );
  return { places, total: places[0]?.total ?? (window.cursor ? await countBugs(db, where) : 0) };
}

async function findByFields(
  context: ReadContext,
  { where, isEmpty }: CompiledQuery,
  order: Order,
  window: Window,
): Promise<Places> {
  const { db } = context;
  const total = await (isEmpty ? countVisibleBugs(context) : countBugs(db, where));
  const walksOrder = order.isIndexed && total > MANY_MATCHES;
  const found = selectPlaces(walksOrder ? withoutIndexes(db.engine, where) : where, order);
  const places = await queryRows<Place>(
    db,
    sql`SELECT id, key FROM (${found}) AS found ${cutPage(order, window)}`,
  );
  return { places, total };
}

function cutPage(order: Order, { cursor, limit }: Window): Sql {
  const isUnseen = cursor ? isAfterCursor(order, cursor) : ALWAYS;
  return sql`WHERE ${isUnseen} ${orderBy(order)} LIMIT ${limit + 1}`;
}
