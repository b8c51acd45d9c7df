import type { SignatureRole } from "@/domain/bugs/vocabulary";
import { isVisibleBugSql } from "@/server/access/visibility";
import type { ReadContext } from "@/server/platform/context";
import { isIn, queryRows, raw, type Sql, sql } from "@/server/platform/database/sql";
import { inBatches } from "@/server/platform/in-batches";
import { visibleTiesSql } from "./ties";

/** Thousands of bugs can share an error. Its newest causes and symptoms stand for the rest. */
export const MOST_TIES_OF_A_ROLE = 12;

export interface BugTie {
  signatureId: number;
  bugId: number;
  role: SignatureRole;
}

const ROLES = ["cause", "symptom"] as const;

/** The visible bugs that have each signature as a cause or a symptom, if it has more ties than `over`. */
export async function loadTies(
  context: ReadContext,
  signatureIds: readonly number[],
  over = 0,
): Promise<Map<number, BugTie[]>> {
  const ties = new Map<number, BugTie[]>();
  for (const batch of inBatches(signatureIds)) {
    const rows = await queryRows<{ id: number } & Record<(typeof ROLES)[number], string | null>>(
      context.db,
      sql`SELECT s.id, ${listNewest(context, "cause")} AS cause, ${listNewest(context, "symptom")} AS symptom
          FROM "Signature" s WHERE ${isIn(sql`s.id`, batch)}
            AND (SELECT 1 FROM "BugSignature" t WHERE t."signatureId" = s.id
              LIMIT 1 OFFSET ${raw(String(over))}) IS NOT NULL
          ORDER BY s.id`,
    );
    for (const { id: signatureId, ...lists } of rows) {
      const own = ROLES.flatMap((role) =>
        (lists[role]?.split(",") ?? [])
          .map((bugId) => ({ signatureId, bugId: Number(bugId), role }))
          .sort((one, other) => other.bugId - one.bugId),
      );
      if (own.length > 0) ties.set(signatureId, own);
    }
  }
  return ties;
}

/** The numbers of the newest bugs of `"Signature" s`, with commas between. */
function listNewest({ actor }: ReadContext, role: SignatureRole): Sql {
  return sql`(SELECT string_agg(CAST("bugId" AS TEXT), ',') FROM (
    SELECT t."bugId" FROM "BugSignature" t
    WHERE t."signatureId" = s.id AND t.role = ${role}
      AND ${visibleTiesSql(actor, "t")} AND ${isVisibleBugSql(actor, raw('t."bugId"'))}
    ORDER BY t."bugId" DESC LIMIT ${raw(String(MOST_TIES_OF_A_ROLE))}) AS newest)`;
}
