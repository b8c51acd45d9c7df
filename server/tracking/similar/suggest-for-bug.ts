import type { List } from "@/contract/common";
import type { SimilarBug } from "@/contract/similar";
import { notFound } from "@/domain/errors";
import type { ReadContext } from "@/server/platform/context";
import { queryRows, type Sql, sql } from "@/server/platform/database/sql";
import { wholeList } from "@/server/platform/paging";
import { onReadingThread } from "@/server/platform/threads/reading-threads";
import { loadRows } from "@/server/tracking/search/load-rows";
import { loadReports } from "@/server/tracking/search/load-texts";
import { allOf } from "@/server/tracking/search/sql-parts";
import { visibleTiesSql } from "@/server/tracking/signatures/ties";
import { findSimilar } from "./find-similar";
import type { OwnSignature } from "./shared-signatures";

export const suggestForBug = onReadingThread("suggestForBug", suggest);

async function suggest(
  context: ReadContext,
  { id, earlier, limit }: { id: number; earlier: boolean; limit: number },
): Promise<List<SimilarBug>> {
  const [bug] = await loadRows(context, [id]);
  if (!bug) throw notFound(`Bug ${id}`);
  const [[report], signatures] = await Promise.all([
    loadReports(context.db, [id]),
    loadSignatures(context, id),
  ]);

  const createdAt = new Date(bug.createdAt);
  const isEarlier = sql`(b."createdAt", b.id) < (${createdAt}, ${id})`;
  const eligible = allOf([isUndecided(id), ...(earlier ? [isEarlier] : [])]);
  const subject = { ...bug, createdAt, text: report?.text ?? "", signatures };
  return wholeList(await findSimilar(context, subject, { eligible, limit }));
}

/** Leaves out what was dismissed, and all that duplicates, clones and backports join to the bug. */
function isUndecided(id: number): Sql {
  return sql`b.id NOT IN (
    WITH RECURSIVE kin (id) AS (
      SELECT CAST(${id} AS INTEGER)
      UNION
      SELECT CASE WHEN r."fromId" = kin.id THEN r."toId" ELSE r."fromId" END
      FROM kin JOIN "Relation" r ON r."fromId" = kin.id OR r."toId" = kin.id
      WHERE r.kind <> 'dependsOn' AND r."fromId" > 0 AND r."toId" > 0)
    SELECT id FROM kin
    UNION ALL SELECT "secondId" FROM "Dismissal" WHERE "firstId" = ${id}
    UNION ALL SELECT "firstId" FROM "Dismissal" WHERE "secondId" = ${id})`;
}

async function loadSignatures({ db, actor }: ReadContext, bugId: number): Promise<OwnSignature[]> {
  const ties = await queryRows<{ id: number; template: string; role: string }>(
    db,
    sql`SELECT s.id, s.template, x.role FROM "BugSignature" x
      JOIN "Signature" s ON s.id = x."signatureId"
      WHERE x."bugId" = ${bugId} AND x.role <> 'noise' AND NOT s.muted
        AND ${visibleTiesSql(actor, "x")}
      ORDER BY x.role, s.id`,
  );
  return ties.map(({ role, ...signature }) => ({ ...signature, isCause: role === "cause" }));
}
