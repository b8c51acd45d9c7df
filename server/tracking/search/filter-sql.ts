import type { RelationKind } from "@/domain/bugs/vocabulary";
import type { Viewer } from "@/domain/permissions/actor";
import { parseDateRange } from "@/domain/query/date-range";
import { type Field, type HasValue, type IsValue, ME, NONE } from "@/domain/query/fields";
import type { Filter } from "@/domain/query/query";
import { visibleBugsSql, visibleTextsSql } from "@/server/access/visibility";
import { isIn, raw, type Sql, sql } from "@/server/platform/database/sql";
import { matchesText } from "@/server/platform/match-text";
import { followMergesSql } from "@/server/tracking/signatures/follow-merges-sql";
import { visibleTiesSql } from "@/server/tracking/signatures/ties";
import type { NamedIds } from "./resolve-names";
import { type RangeConditions, VERSION_COLUMNS, type VersionField } from "./resolve-ranges";
import { allOf, anyOf, hasRow, NEVER } from "./sql-parts";
import { hasSql, isSql } from "./state-sql";

export interface FilterScope {
  viewer: Viewer;
  now: Date;
  names: NamedIds;
  ranges: RangeConditions;
}

type Compile = (values: string[], scope: FilterScope) => Sql;
type CompileValue = (value: string, scope: FilterScope) => Sql;

const COMPILERS: Record<Field, Compile> = {
  is: each((value, { viewer }) => isSql(value as IsValue, viewer)),
  has: each((value, { viewer }) => hasSql(value as HasValue, viewer)),
  status: choice("status"),
  resolution: choice("resolution"),
  severity: choice("severity"),
  priority: choice("priority"),
  blocker: choice("blocker"),
  product: named("product"),
  component: named("component"),
  version: version("version"),
  target: version("target"),
  "fixed-in": version("fixed-in"),
  "shipped-in": version("shipped-in", listsItem),
  "introduced-in": version("introduced-in", listsItem),
  platform: nullable("platform", listsItem),
  assignee: person("assigneeId"),
  reporter: person("reporterId"),
  qa: person("qaContactId"),
  needinfo: listedPerson("Needinfo"),
  watcher: listedPerson("Watcher"),
  commenter: each((value, { viewer }) =>
    isNone(value)
      ? sql`NOT ${hasSql("comment", viewer)}`
      : hasRow(
          "Comment",
          visibleTextsSql(viewer, "x"),
          isPerson(raw('x."authorId"'), value, viewer),
        ),
  ),
  keyword: listed("Keyword", (value) => matchesText(raw("x.name"), value)),
  advisory: listed(
    "AdvisoryBug",
    (value) =>
      sql`x."advisoryId" IN (SELECT id FROM "Advisory" WHERE ${matchesText(raw("name"), value)})`,
  ),
  signature: each(hasSignature),
  was: each((status) =>
    hasRow(
      "History",
      sql`x.field = 'status'`,
      sql`(x."from" = ${status} OR (x."to" = ${status} AND b.status <> ${status}))`,
    ),
  ),
  created: date("createdAt"),
  updated: date("updatedAt"),
  closed: date("closedAt"),
  verified: verification("pass"),
  "failed-qa": verification("fail"),
  id: (values) => isIn(raw("b.id"), values.map(Number)),
  "depends-on": related("dependsOn", "fromId", "toId"),
  blocks: related("dependsOn", "toId", "fromId"),
  "duplicate-of": related("duplicateOf", "fromId", "toId"),
  "backport-of": related("backportOf", "fromId", "toId"),
};

/** The filter as a condition on the Bug table, which is named `b`. */
export function filterSql({ field, values }: Filter, scope: FilterScope): Sql {
  return COMPILERS[field](values, scope);
}

function each(compile: CompileValue): Compile {
  return (values, scope) => anyOf(values.map((value) => compile(value, scope)));
}

function isNone(value: string): boolean {
  return value.toLowerCase() === NONE;
}

function nullable(
  name: string,
  compile: (column: Sql, value: string, viewer: Viewer) => Sql,
): Compile {
  const column = raw(`b."${name}"`);
  return each((value, { viewer }) =>
    isNone(value) ? sql`${column} IS NULL` : compile(column, value, viewer),
  );
}

function choice(name: string): Compile {
  return nullable(name, (column, value) => sql`${column} = ${value}`);
}

function version(field: VersionField, matches = matchesText): Compile {
  const text = nullable(VERSION_COLUMNS[field], matches);
  return each((value, scope) => scope.ranges.get(`${field}:${value}`) ?? text([value], scope));
}

/** For a field that may list several, such as a version for each stream. */
function listsItem(column: Sql, value: string): Sql {
  return matchesText(
    sql`',' || replace(${column}, ', ', ',') || ','`,
    `*,${value.replaceAll(", ", ",")},*`,
  );
}

function person(name: string): Compile {
  return nullable(name, isPerson);
}

function named(field: keyof NamedIds): Compile {
  return (values, { names }) =>
    isIn(
      raw(`b."${field}Id"`),
      values.flatMap((value) => names[field].get(value) ?? []),
    );
}

/** For a table with an index on what `compile` asks of its row, `x`. */
function listed(table: string, compile: CompileValue): Compile {
  return each((value, scope) =>
    isNone(value)
      ? sql`NOT ${hasRow(table)}`
      : sql`b.id IN (SELECT x."bugId" FROM ${raw(`"${table}"`)} x WHERE ${compile(value, scope)})`,
  );
}

function listedPerson(table: string): Compile {
  return listed(table, (value, { viewer }) => isPerson(raw('x."personId"'), value, viewer));
}

/** A person goes by their name, their address, or the part of it before the at sign. */
function isPerson(column: Sql, value: string, viewer: Viewer): Sql {
  const lower = value.toLowerCase();
  if (lower === ME) return viewer?.kind === "person" ? sql`${column} = ${viewer.id}` : NEVER;
  const spellings = [
    sql`p.key = ${`name:${lower}`}`,
    matchesText(raw("p.name"), value),
    // Public readers are not shown addresses, so they may not probe for one.
    viewer ? matchesText(raw("p.email"), lower.includes("@") ? lower : `${lower}@*`) : NEVER,
  ];
  return sql`${column} IN (SELECT p.id FROM "Person" p WHERE ${anyOf(spellings)})`;
}

function hasSignature(value: string, { viewer }: FilterScope): Sql {
  if (isNone(value)) return sql`NOT ${hasSql("signature", viewer)}`;
  const id = /^\d{1,9}$/.test(value) ? Number(value) : 0;
  const named = sql`SELECT "signatureId" FROM "SignatureHash" WHERE hash = ${value.toLowerCase()}
    UNION SELECT CAST(${id} AS INTEGER)`;
  return sql`b.id IN (
    SELECT x."bugId" FROM "BugSignature" x
    WHERE ${visibleTiesSql(viewer, "x")} AND x."signatureId" IN (${followMergesSql(named)}))`;
}

function date(name: string): Compile {
  return each((value, { now }) => isWithin(raw(`b."${name}"`), value, now));
}

function verification(result: "pass" | "fail"): Compile {
  return each((value, { now }) =>
    hasRow("Verification", sql`x.result = ${result}`, isWithin(raw("x.at"), value, now)),
  );
}

function isWithin(column: Sql, value: string, now: Date): Sql {
  const range = parseDateRange(value, now);
  if (!range) return NEVER;
  return allOf([
    ...(range.from ? [sql`${column} >= ${range.from}`] : []),
    ...(range.before ? [sql`${column} < ${range.before}`] : []),
  ]);
}

function related(kind: RelationKind, ownEnd: string, otherEnd: string): Compile {
  return (values, { viewer }) => sql`b.id IN (
    SELECT ${raw(`r."${ownEnd}"`)} FROM "Relation" r
    JOIN "Bug" other ON other.id = ${raw(`r."${otherEnd}"`)}
    WHERE r.kind = ${kind} AND ${isIn(raw("other.id"), values.map(Number))}
      AND ${visibleBugsSql(viewer, "other")})`;
}
