import { FIXLINE } from "@/domain/permissions/actor";
import { visibleBugsSql } from "@/server/access/visibility";
import type { Transaction } from "@/server/platform/database/database";
import { insertRows } from "@/server/platform/database/dialect/insert-rows";
import { isIn, queryRows, sql } from "@/server/platform/database/sql";
import { inBatches } from "@/server/platform/in-batches";
import { loadKin } from "./load-kin";

interface Sums {
  deployments: number;
  publicDeployments: number;
}

/** Sums up anew what lists sort by, for these bugs and all their kin. */
export async function refreshImpact(tx: Transaction, bugIds: readonly number[]): Promise<void> {
  const families = await loadKin({ db: tx, actor: FIXLINE }, bugIds);
  const own = new Map<number, Sums>();
  for (const batch of inBatches(families.flat())) {
    const rows = await queryRows<Sums & { bugId: number }>(
      tx,
      sql`SELECT t."bugId", SUM(t.deployments) AS deployments,
            SUM(CASE WHEN NOT t."staffOnly" AND ${visibleBugsSql(null, "b")}
              THEN t.deployments ELSE 0 END) AS "publicDeployments"
          FROM "BugTally" t JOIN "Bug" b ON b.id = t."bugId"
          WHERE ${isIn(sql`t."bugId"`, batch)} AND t.facet = 'day' GROUP BY t."bugId"`,
    );
    for (const row of rows) own.set(row.bugId, row);
    await tx.$executeRaw`DELETE FROM "BugImpact" WHERE ${isIn(sql`"bugId"`, batch)}`;
  }
  const sum = (ids: number[], column: keyof Sums): number =>
    ids.reduce((total, id) => total + (own.get(id)?.[column] ?? 0), 0);
  // Two public bugs that only a confidential one joins are apart to the public.
  const joined = families.filter((kin) => kin.length > 1).flat();
  const inPublic = await loadKin({ db: tx, actor: null }, joined);
  const publicKin = new Map(inPublic.flatMap((kin) => kin.map((id) => [id, kin])));
  const rows = families.flatMap((kin) => {
    const deployments = sum(kin, "deployments");
    if (deployments === 0) return [];
    return kin.map((bugId) => {
      const publicDeployments = sum(publicKin.get(bugId) ?? kin, "publicDeployments");
      return { bugId, deployments, publicDeployments };
    });
  });
  await insertRows(tx, "BugImpact", rows);
}
