import { personIdOf, type Viewer } from "@/domain/permissions/actor";
import { seesEverything } from "@/domain/permissions/permissions";
import type { Prisma } from "@/server/platform/database/database";
import { raw, type Sql, sql } from "@/server/platform/database/sql";

// Confidential bugs and private texts are for the staff and their own author. Every query that
// reads bugs or their texts takes its filter from this file.

const NOBODY = 0;
const EVERYTHING = raw("1 = 1");
const NOTHING = raw("1 = 0");

function idOf(viewer: Viewer): number {
  return personIdOf(viewer) ?? NOBODY;
}

/** An integration sees the bugs of its own product, confidential ones too, since it moves them. */
export function visibleBugs(viewer: Viewer): Prisma.BugWhereInput {
  if (viewer?.kind === "integration") return { AND: { productId: viewer.productId } };
  return seesEverything(viewer)
    ? {}
    : { AND: { OR: [{ confidential: false }, { reporterId: idOf(viewer) }] } };
}

/** The same for SQL, where `alias` names the Bug table. */
export function visibleBugsSql(viewer: Viewer, alias: string): Sql {
  if (viewer?.kind === "integration") return sql`${raw(alias)}."productId" = ${viewer.productId}`;
  if (seesEverything(viewer)) return EVERYTHING;
  return sql`(NOT ${raw(alias)}."confidential" OR ${raw(alias)}."reporterId" = ${idOf(viewer)})`;
}

/** The opposite, spelt so that the index of confidential bugs serves it. */
export function hiddenBugsSql(viewer: Viewer, alias: string): Sql {
  if (viewer?.kind === "integration") return sql`${raw(alias)}."productId" <> ${viewer.productId}`;
  if (seesEverything(viewer)) return NOTHING;
  return sql`(${raw(alias)}."confidential" AND ${raw(alias)}."reporterId" <> ${idOf(viewer)})`;
}

/** Whether the bug of this number may be seen. For those who see all, the bug is not even looked up. */
export function isVisibleBugSql(viewer: Viewer, id: Sql): Sql {
  const isVisible = visibleBugsSql(viewer, "shown");
  if (isVisible === EVERYTHING) return EVERYTHING;
  return sql`EXISTS (SELECT 1 FROM "Bug" shown WHERE shown.id = ${id} AND ${isVisible})`;
}

type Either<First, Second> = { AND?: { OR: [First, Second] } };

/** For comments and attachments, of a bug that may be seen. */
export function visibleTexts(viewer: Viewer): Either<{ private: false }, { authorId: number }> {
  return seesEverything(viewer)
    ? {}
    : { AND: { OR: [{ private: false }, { authorId: idOf(viewer) }] } };
}

export function visibleTextsSql(viewer: Viewer, alias: string): Sql {
  if (seesEverything(viewer)) return EVERYTHING;
  return sql`(NOT ${raw(alias)}."private" OR ${raw(alias)}."authorId" = ${idOf(viewer)})`;
}

export function visibleHistory(viewer: Viewer): Prisma.HistoryWhereInput {
  return seesEverything(viewer)
    ? {}
    : { AND: { OR: [{ private: false }, { byId: idOf(viewer) }] } };
}

/** For rows derived from a text, which carry its `privateTo`. */
export function visibleDerived(viewer: Viewer): Either<{ privateTo: null }, { privateTo: number }> {
  return seesEverything(viewer)
    ? {}
    : { AND: { OR: [{ privateTo: null }, { privateTo: idOf(viewer) }] } };
}

export function visibleDerivedSql(viewer: Viewer, alias: string): Sql {
  if (seesEverything(viewer)) return EVERYTHING;
  return sql`(${raw(alias)}."privateTo" IS NULL OR ${raw(alias)}."privateTo" = ${idOf(viewer)})`;
}
