import type { BugError, ComparedBug } from "@/domain/recognition/compared-bug";
import { listTexts } from "@/domain/search/pages";
import { visibleDerivedSql } from "@/server/access/visibility";
import type { ReadContext } from "@/server/platform/context";
import { isIn, queryRows, sql } from "@/server/platform/database/sql";
import { visibleTiesSql } from "@/server/tracking/signatures/ties";

// A bug may hold a hundred megabytes of logs. Beyond its first pages, its signatures speak for it.
const MOST_PAGES = 3;
const MOST_ERRORS = 30;

/** What the reader may see of these bugs, which must be visible. `signatureIds` are the log's. */
export async function loadComparedBugs(
  context: ReadContext,
  bugIds: readonly number[],
  signatureIds: readonly number[],
): Promise<ComparedBug[]> {
  if (bugIds.length === 0) return [];
  const [pages, errors] = await Promise.all([
    loadPages(context, bugIds),
    loadErrors(context, bugIds, signatureIds),
  ]);
  return bugIds.map((bugId) => ({
    bugId,
    summary: pages.find((page) => page.bugId === bugId)?.summary ?? "",
    texts: pages.filter((page) => page.bugId === bugId).flatMap(listTexts),
    errors: errors
      .filter((error) => error.bugId === bugId)
      .map((error) => ({ ...error, curated: Boolean(error.curated) })),
  }));
}

function loadPages(
  { db, actor }: ReadContext,
  bugIds: readonly number[],
): Promise<{ bugId: number; summary: string; tokens: string }[]> {
  return queryRows(
    db,
    sql`SELECT p."bugId", b.summary, p.tokens FROM "SearchPage" p JOIN "Bug" b ON b.id = p."bugId"
        WHERE ${isIn(sql`p."bugId"`, bugIds)} AND p.number < ${MOST_PAGES}
          AND ${visibleDerivedSql(actor, "p")}
        ORDER BY p."bugId", p.number`,
  );
}

function loadErrors(
  { db, actor }: ReadContext,
  bugIds: readonly number[],
  signatureIds: readonly number[],
): Promise<BugError[]> {
  const isWanted = sql`(t.role = 'cause' OR ${isIn(sql`t."signatureId"`, signatureIds)})`;
  return queryRows(
    db,
    sql`SELECT t."bugId", t."signatureId", t.role, t.curated, s.template,
          CASE WHEN t.wanted THEN (
            SELECT o.sample FROM "Occurrence" o
            WHERE o."signatureId" = t."signatureId" AND o."bugId" = t."bugId"
              AND ${visibleDerivedSql(actor, "o")}
            ORDER BY length(o.sample) DESC, o.id LIMIT 1) END AS example
        FROM (
          SELECT t."bugId", t."signatureId", t.role, t.curated, ${isWanted} AS wanted,
            ROW_NUMBER() OVER (
              PARTITION BY t."bugId" ORDER BY t.role, ${isWanted} DESC, t."signatureId") AS place
          FROM "BugSignature" t
          WHERE ${isIn(sql`t."bugId"`, bugIds)} AND t.role <> 'noise'
            AND ${visibleTiesSql(actor, "t")}
        ) t CROSS JOIN "Signature" s
        WHERE s.id = t."signatureId" AND NOT s.muted AND t.place <= ${MOST_ERRORS}
        ORDER BY t."bugId", t.place`,
  );
}
