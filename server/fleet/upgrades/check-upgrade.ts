import type { Upgrade, UpgradeBug, UpgradeCheck } from "@/contract/upgrades";
import { malformed } from "@/domain/errors";
import type { UpgradeEffect } from "@/domain/exposure/judge-upgrade";
import { streamOf } from "@/domain/versions/streams";
import { presentOrigin } from "@/server/fleet/exposure/present-origin";
import type { ReadContext } from "@/server/platform/context";
import type { Reader } from "@/server/platform/database/database";
import { isAmongIds } from "@/server/platform/database/dialect/search-plans";
import { queryRows, sql } from "@/server/platform/database/sql";
import { loadLineage } from "@/server/shipping/lineage/load-lineage";
import { findProduct } from "@/server/tracking/products/find-by-name";
import { SEVERITY } from "@/server/tracking/search/order-sql";
import { type Effect, findEffects } from "./find-effects";

export async function checkUpgrade(context: ReadContext, upgrade: Upgrade): Promise<UpgradeCheck> {
  const { db } = context;
  const { from, to, limit } = upgrade;
  const product = await findProduct(db, upgrade.product);
  const lineage = await loadLineage(db, product.name);
  for (const [end, name] of Object.entries({ from, to })) {
    if (streamOf(name) === null && !lineage.find(name))
      throw malformed(`${end}: "${name}" is neither a version nor a recorded build.`);
  }

  const findings = [...(await findEffects(context, product, upgrade, lineage))];
  const having = (effect: UpgradeEffect): Map<number, Effect> =>
    new Map(findings.filter(([, finding]) => finding.effect === effect));
  const [gained, lost, risks] = [having("gained"), having("lost"), having("risks")];
  const uncertain = having("uncertain");
  return {
    product: product.name,
    from,
    to,
    gained: await listBugs(db, gained, limit),
    lost: await listBugs(db, lost, limit),
    risks: await listBugs(db, risks, limit),
    uncertain: await listBugs(db, uncertain, limit),
    totals: {
      gained: gained.size,
      lost: lost.size,
      risks: risks.size,
      uncertain: uncertain.size,
    },
  };
}

const BY_SEVERITY = sql`${SEVERITY.key} DESC, b.id`;

async function listBugs(
  db: Reader,
  byId: Map<number, Effect>,
  limit = byId.size,
): Promise<UpgradeBug[]> {
  if (byId.size === 0) return [];
  const rows = await queryRows<Omit<UpgradeBug, "origin" | "fixedIn">>(
    db,
    sql`SELECT b.id, b.summary, b.severity, b.confidential, b.platform, r.workaround
        FROM (SELECT id FROM "Bug" b WHERE ${isAmongIds(db.engine, sql`id`, [...byId.keys()])}
              ORDER BY ${BY_SEVERITY} LIMIT ${Math.min(limit, byId.size)}) AS listed
        JOIN "Bug" b USING (id) LEFT JOIN "Report" r ON r."bugId" = id ORDER BY ${BY_SEVERITY}`,
  );
  return rows.map((bug) => {
    const { effect, origin, installable = null } = byId.get(bug.id) ?? {};
    const workaround = effect === "gained" ? null : bug.workaround;
    return { ...bug, workaround, origin: presentOrigin(origin), fixedIn: installable };
  });
}
