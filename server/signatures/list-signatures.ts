import type { List } from "@/contract/common";
import {
  RECENT_DAYS,
  type SignatureListInput,
  type SignatureRow,
  type SignatureView,
} from "@/contract/signatures";
import type { Viewer } from "@/domain/permissions/actor";
import { isStaff } from "@/domain/permissions/permissions";
import { visibleBugsSql } from "@/server/bugs/visibility";
import type { ReadContext } from "@/server/platform/context";
import { empty, join, queryRows, raw, type Sql, sql } from "@/server/platform/database/sql";
import { containsText } from "@/server/platform/match-text";
import { pageOf, pageWindow } from "@/server/platform/paging";
import { dayOf, startOfDay } from "@/server/sightings/days";
import { visibleTiesSql } from "./ties";

const BY_BUGS = raw("bugs DESC, sightings DESC, id DESC");
const BY_SIGHTINGS = raw("sightings DESC, clusters DESC, id DESC");

const VIEWS: Record<SignatureView, { where: Sql; order: Sql }> = {
  all: { where: raw("NOT muted AND bugs + sightings > 0"), order: BY_BUGS },
  seen: { where: raw("NOT muted AND sightings > 0"), order: BY_SIGHTINGS },
  unfiled: { where: raw("NOT muted AND sightings > 0 AND bugs = 0"), order: BY_SIGHTINGS },
  muted: { where: raw(`muted AND "mergedIntoId" IS NULL`), order: BY_BUGS },
};

type Row = Omit<SignatureRow, "lastSeenAt"> & { lastSeenAt: Date | number | null; total: number };

export async function listSignatures(
  { db, actor }: ReadContext,
  input: SignatureListInput,
): Promise<List<SignatureRow>> {
  const { skip, take } = pageWindow(input);
  const { where, order } = VIEWS[input.view];
  const since = startOfDay(dayOf(new Date()) - RECENT_DAYS + 1);
  const rows = await queryRows<Row>(
    db,
    sql`SELECT id, hash, template, muted, bugs, sightings, clusters, "lastSeenAt",
          COUNT(*) OVER () AS total
        FROM (
          SELECT s.id, s.hash, s.template, s.muted, s."mergedIntoId", seen."lastSeenAt",
            COALESCE(seen.sightings, 0) AS sightings, COALESCE(seen.clusters, 0) AS clusters,
            ${countBugs(actor)} AS bugs
          FROM "Signature" s LEFT JOIN (
            SELECT "signatureId", COUNT(*) AS sightings, COUNT(DISTINCT cluster) AS clusters,
              MAX(at) AS "lastSeenAt"
            FROM "Sighting" WHERE at >= ${since} AND ${raw(actor ? "TRUE" : "FALSE")}
            GROUP BY "signatureId") AS seen ON seen."signatureId" = s.id
          WHERE ${matchWords(input.q)}) AS counted
        WHERE ${where} ${isStaff(actor) ? empty : raw("AND bugs + sightings > 0")}
        ORDER BY ${order} LIMIT ${take} OFFSET ${skip}`,
  );
  const items = rows.map((row) => ({
    ...row,
    muted: Boolean(row.muted),
    lastSeenAt: row.lastSeenAt === null ? null : new Date(row.lastSeenAt).toISOString(),
  }));
  return pageOf<SignatureRow>(items, rows[0]?.total ?? 0, input);
}

function countBugs(viewer: Viewer): Sql {
  // The staff see every bug, so their count comes from the index alone.
  const bugs = isStaff(viewer)
    ? empty
    : sql`JOIN "Bug" b ON b.id = t."bugId" AND ${visibleBugsSql(viewer, "b")}`;
  return sql`(SELECT COUNT(*) FROM "BugSignature" t ${bugs}
    WHERE t."signatureId" = s.id AND ${visibleTiesSql(viewer, "t")})`;
}

function matchWords(query = ""): Sql {
  const words = query.split(/\s+/).filter(Boolean);
  if (words.length === 0) return raw("TRUE");
  const likes = words.map((word) => containsText(raw("s.template"), word));
  return sql`(s.hash = ${query} OR ${join(likes, " AND ")})`;
}
