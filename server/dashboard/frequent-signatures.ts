import type { Dashboard } from "@/contract/dashboard";
import { empty, raw, sql } from "@/server/platform/database/sql";
import { querySightings } from "@/server/tracking/signatures/query-sightings";
import { visibleTiesSql } from "@/server/tracking/signatures/ties";
import type { Scope } from "./scope";

const SIGNATURES_SHOWN = 8;
const RECENT_BUGS = 500;

/** Ranks by the period's sightings and by the newest bugs alone, so that only the counts shown grow with the tracker. */
export async function frequentSignatures({
  db,
  actor,
  product,
  since,
  bugsSql: bugs,
  keepToBugs,
  narrow,
}: Scope): Promise<Dashboard["signatures"]> {
  const ties = visibleTiesSql(actor, "t");
  const recent = actor ? sql`at >= ${since}` : raw("FALSE");
  const ofProduct = product ? sql`AND lower(product) = lower(${product.name})` : empty;
  const rows = await querySightings<{
    id: number;
    template: string;
    sightings: number;
    bugs: number;
  }>(
    db,
    recent,
    sql`SELECT top.id, top.template, top.sightings,
          (SELECT COUNT(*) FROM "BugSignature" t ${keepToBugs(sql`t."bugId"`)}
           WHERE t."signatureId" = top.id AND ${ties}) AS bugs
        FROM (
          SELECT s.id, s.template, COUNT(*) AS frequency, COUNT(seen.sighting) AS sightings
          FROM (
            SELECT "signatureId", 1 AS sighting FROM "Sighting" WHERE ${recent} ${ofProduct}
            UNION ALL
            SELECT t."signatureId", NULL FROM "BugSignature" t
            WHERE t.role <> 'noise' AND ${ties} AND t."bugId" IN (
              SELECT b.id FROM "Bug" b WHERE ${bugs} ORDER BY b."createdAt" DESC LIMIT ${RECENT_BUGS})
          ) AS seen JOIN "Signature" s ON s.id = seen."signatureId"
          WHERE NOT s.muted GROUP BY s.id, s.template
          ORDER BY frequency DESC, s.id DESC LIMIT ${SIGNATURES_SHOWN}) AS top
        ORDER BY top.frequency DESC, top.id DESC`,
  );
  return rows.map(({ bugs: count, ...signature }) => ({
    ...signature,
    bugs: { count, query: narrow(`signature:${signature.id}`) },
  }));
}
