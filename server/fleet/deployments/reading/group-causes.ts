import type { CauseKey, DeploymentScope } from "@/contract/deployments";
import type { ReadContext } from "@/server/platform/context";
import { sql } from "@/server/platform/database/sql";
import { inBatches } from "@/server/platform/in-batches";
import { queryAside } from "@/server/platform/threads/query-aside";
import { keepRelated } from "@/server/tracking/families/keep-related";
import { loadOriginalFamilies } from "@/server/tracking/families/load-families";
import { causesInScope, causeSql, readScope, shownBugSql } from "./filter-sql";

/** The failures that one family explains, or that have one new error. */
export interface CauseGroup {
  /** The bugs that they matched, the most frequent first. A new error has none. */
  bugIds: number[];
  /** The most frequent of their errors. */
  signatureId: number | null;
  deployments: number;
  regressions: number;
  lastSeen: Date;
}

type Row = Pick<CauseGroup, "signatureId" | "deployments" | "regressions"> & {
  bugId: number | null;
  lastSeen: Date | number;
};

/** Every group in the scope as the reader may know it, the most frequent first. */
export async function groupCauses(
  context: ReadContext,
  filter: DeploymentScope & CauseKey,
): Promise<CauseGroup[]> {
  const { db, actor } = context;
  const scope = causesInScope(actor, await readScope(db, filter), await causeSql(context, filter));
  const rows = await queryAside<Row>(
    db,
    sql`SELECT ${shownBugSql(actor)} AS "bugId", "signatureId", deployments, regressions, "lastSeen"
        FROM (SELECT c."bugId", c."signatureId", c."staffOnly", COUNT(*) AS deployments,
            SUM(CASE WHEN c.regression THEN 1 ELSE 0 END) AS regressions, MAX(c.at) AS "lastSeen"
          ${scope} GROUP BY c."bugId", c."signatureId", c."staffOnly") c
        ORDER BY deployments DESC`,
  );
  const familyIds = await findFamilyIds(context, [...new Set(rows.flatMap((r) => r.bugId ?? []))]);

  const groups = new Map<string, CauseGroup>();
  for (const { bugId, signatureId, ...row } of rows) {
    const key = bugId ? `bug ${familyIds.get(bugId) ?? bugId}` : `error ${signatureId}`;
    const lastSeen = new Date(row.lastSeen);
    const empty = { bugIds: [], signatureId, deployments: 0, regressions: 0, lastSeen };
    const group: CauseGroup = groups.get(key) ?? empty;
    if (bugId && !group.bugIds.includes(bugId)) group.bugIds.push(bugId);
    group.deployments += row.deployments;
    group.regressions += bugId ? row.regressions : 0;
    if (lastSeen > group.lastSeen) group.lastSeen = lastSeen;
    groups.set(key, group);
  }
  return [...groups.values()].sort(
    (one, other) => other.deployments - one.deployments || +other.lastSeen - +one.lastSeen,
  );
}

async function findFamilyIds(context: ReadContext, bugIds: number[]): Promise<Map<number, number>> {
  const familyIds = new Map<number, number>();
  for (const batch of inBatches(await keepRelated(context, bugIds)))
    for (const [id, [newest]] of await loadOriginalFamilies(context, batch))
      familyIds.set(id, newest?.id ?? id);
  return familyIds;
}
