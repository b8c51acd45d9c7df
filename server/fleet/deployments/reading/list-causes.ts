import type { List } from "@/contract/common";
import type { Cause, CauseFilter } from "@/contract/deployments";
import { FIXLINE } from "@/domain/permissions/actor";
import { seesEverything } from "@/domain/permissions/permissions";
import type { Member } from "@/domain/verdicts/family";
import { isFixed } from "@/domain/workflow/resolutions";
import { toBugLine } from "@/server/diagnosis/diagnose/present-verdicts";
import type { ReadContext } from "@/server/platform/context";
import type { Reader } from "@/server/platform/database/database";
import { join, queryRows, sql } from "@/server/platform/database/sql";
import { pageOf, pageWindow } from "@/server/platform/paging";
import { loadOriginalFamilies } from "@/server/tracking/families/load-families";
import { type CauseGroup, groupCauses } from "./group-causes";

export async function listCauses(context: ReadContext, filter: CauseFilter): Promise<List<Cause>> {
  const { skip, take } = pageWindow(filter);
  const groups = await groupCauses(context, filter);
  const causes = await presentCauses(context, groups.slice(skip, skip + take));
  return pageOf(causes, groups.length, filter);
}

/** For at most a page of groups. */
export async function presentCauses(context: ReadContext, groups: CauseGroup[]): Promise<Cause[]> {
  if (groups.length === 0) return [];
  const { db } = context;
  const bugIds = groups.flatMap(({ bugIds }) => bugIds.slice(0, 1));
  const [families, signatures] = await Promise.all([
    loadOriginalFamilies(context, bugIds),
    loadSignatures(db, groups),
  ]);
  const whole = seesEverything(context.actor)
    ? families
    : await loadOriginalFamilies({ db, actor: FIXLINE }, bugIds);
  const countFixed = (members: Member[] = []): number => members.filter(isFixed).length;
  return groups.map(({ bugIds, deployments, lastSeen, ...group }, place) => {
    const family = families.get(bugIds[0] ?? 0) ?? [];
    // The fix may be that of a member which the reader cannot see.
    const fixed = countFixed(family);
    const seesFixes = fixed > 0 && fixed === countFixed(whole.get(bugIds[0] ?? 0));
    const regressions = seesFixes ? group.regressions : 0;
    const members = regressions > 0 ? family.filter(isFixed) : family;
    const bug = members.find(({ id }) => bugIds.includes(id)) ?? members[0];
    const found = signatures.find((row) => row.place === place);
    return {
      state: bug ? (regressions > 0 ? "regression" : "known") : "new",
      bug: bug ? toBugLine(bug) : null,
      signature: found?.id ? { id: found.id, hash: found.hash, template: found.template } : null,
      deployments,
      regressions,
      firstSeen: new Date(found?.firstSeen ?? lastSeen).toISOString(),
      lastSeen: lastSeen.toISOString(),
    };
  });
}

interface SignatureRow {
  place: number;
  id: number | null;
  hash: string;
  template: string;
  firstSeen: Date | number;
}

/**
 * A group shows the error as one of its own failures printed it. The signature that this was merged
 * into may be known from a confidential bug alone.
 */
function loadSignatures(db: Reader, groups: CauseGroup[]): Promise<SignatureRow[]> {
  const selects = groups.map(({ signatureId }, place) => {
    const ofGroup = signatureId ? sql`"signatureId" = ${signatureId}` : sql`"signatureId" IS NULL`;
    return sql`SELECT CAST(${place} AS INTEGER) AS place, c."signatureId" AS id, s.hash, s.template,
        c.at AS "firstSeen"
      FROM (SELECT * FROM "DeploymentCause" WHERE ${ofGroup} ORDER BY "signatureId", at LIMIT 1) c
      LEFT JOIN "Signature" s ON s.id = (
        SELECT e."originId" FROM "DeploymentError" e JOIN "Signature" o ON o.id = e."originId"
        WHERE e."deploymentId" = c."deploymentId"
        ORDER BY COALESCE(o."mergedIntoId", o.id) <> ${signatureId ?? 0}, o."mergedIntoId" IS NULL,
          e.position LIMIT 1)`;
  });
  return queryRows(db, join(selects, " UNION ALL "));
}
