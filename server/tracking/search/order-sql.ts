import { LEVELS, STATUSES } from "@/domain/bugs/vocabulary";
import { malformed } from "@/domain/errors";
import type { Viewer } from "@/domain/permissions/actor";
import { type Sort, type SortKey, splitSort } from "@/domain/query/sorts";
import { empty, raw, type Sql, sql } from "@/server/platform/database/sql";
import { countDeploymentsSql, JOIN_IMPACT } from "@/server/tracking/impact/impact-sql";

interface Key {
  /** Never null, so that a cursor can be compared with it. */
  key: Sql;
  type: "number" | "text" | "date";
  /** What the key needs beside the Bug table. */
  join?: Sql;
  isIndexed?: boolean;
  /** SQL gives the keys, but not their order: see find-by-version.ts. */
  isVersion?: boolean;
}

export interface Order extends Key {
  sort: Sort;
  isFalling: boolean;
}

// Short enough to fit in a cursor, in any script.
const TEXT_KEY_LENGTH = 60;

/** Rises with the severity of `"Bug" b`. */
export const SEVERITY = byPlace("b.severity", LEVELS.toReversed());

const KEYS: Record<Exclude<SortKey, "relevance" | "impact">, Key> = {
  id: { key: raw("b.id"), type: "number", isIndexed: true },
  summary: byText("b.summary"),
  status: byPlace("b.status", STATUSES),
  severity: SEVERITY,
  priority: byPlace("b.priority", LEVELS.toReversed()),
  product: byName("Product", "productId"),
  component: byName("Component", "componentId"),
  version: byVersion("b.version"),
  target: byVersion('b."targetRelease"'),
  "fixed-in": byVersion('b."fixedIn"'),
  "shipped-in": byVersion('b."shippedIn"'),
  "introduced-in": byVersion('b."introducedIn"'),
  platform: byText("b.platform"),
  assignee: byName("Person", "assigneeId"),
  reporter: byName("Person", "reporterId"),
  qa: byName("Person", "qaContactId"),
  created: { key: raw('b."createdAt"'), type: "date", isIndexed: true },
  updated: { key: raw('b."updatedAt"'), type: "date", isIndexed: true },
  closed: { key: sql`coalesce(b."closedAt", ${new Date(0)})`, type: "date" },
};

/** Relevance is the default. A query without words has none, and shows the last updated first. */
export function chooseOrder(
  viewer: Viewer,
  relevance: Sql | null,
  sort: Sort = "-relevance",
): Order {
  const { key, isFalling } = splitSort(sort);
  if (key === "impact") return { ...byImpact(viewer), sort, isFalling };
  if (key !== "relevance") return { ...KEYS[key], sort, isFalling };
  if (!relevance) return chooseOrder(viewer, null, "-updated");
  return { key: relevance, type: "number", sort, isFalling };
}

export function selectPlaces(where: Sql, { key, join = empty }: Order): Sql {
  return sql`SELECT b.id, ${key} AS key FROM "Bug" b ${join} WHERE ${where}`;
}

/** For the rows of `selectPlaces`. */
export function orderBy({ isFalling }: Order): Sql {
  return raw(isFalling ? "ORDER BY key DESC, id DESC" : "ORDER BY key, id");
}

function byImpact(viewer: Viewer): Key {
  if (!viewer) throw malformed("sort: sign in to sort by impact.");
  return { key: countDeploymentsSql(viewer), join: JOIN_IMPACT, type: "number" };
}

function byText(column: string): Key {
  return {
    key: raw(`lower(substr(coalesce(${column}, ''), 1, ${TEXT_KEY_LENGTH}))`),
    type: "text",
  };
}

function byVersion(column: string): Key {
  return { ...byText(column), isVersion: true };
}

function byName(table: string, column: string): Key {
  return byText(`(SELECT name FROM "${table}" named WHERE named.id = b."${column}")`);
}

function byPlace(column: string, values: readonly string[]): Key {
  const cases = values.map((value, place) => `WHEN '${value}' THEN ${place}`);
  return { key: raw(`CASE ${column} ${cases.join(" ")} END`), type: "number" };
}
