import type { SavedBug } from "@/contract/bug";
import type { Sighting } from "@/contract/sightings";
import { FIXLINE } from "@/domain/permissions/actor";
import { requireEditor } from "@/domain/permissions/permissions";
import { dropBackground } from "@/domain/recognition/drop-background";
import { decideVerdict, type Running } from "@/domain/verdicts/decide-verdict";
import { isFixed } from "@/domain/workflow/resolutions";
import { visibleBugs } from "@/server/access/visibility";
import { recognise } from "@/server/diagnosis/matching/recognise";
import { chooseErrors, isSetAside, traceErrors } from "@/server/diagnosis/matching/trace-errors";
import type { Context, ReadContext, TransactionContext } from "@/server/platform/context";
import type { Reader } from "@/server/platform/database/database";
import { queryRows, isIn, sql } from "@/server/platform/database/sql";
import { loadLineages } from "@/server/shipping/lineage/load-lineage";
import { changeBug, commitChange } from "@/server/tracking/bugs/change/change-bug";
import { getBug } from "@/server/tracking/bugs/read/get-bug";
import { loadFamily } from "@/server/tracking/families/load-families";
import type { FoundError } from "@/server/tracking/signatures/resolve-signatures";
import { visibleTiesSql } from "@/server/tracking/signatures/ties";
import { presentSighting } from "./chart-sightings";

const SIGHTINGS_EXAMINED = 500;
const SIGHTINGS_SHOWN = 3;

/**
 * The fixed bugs that these errors show conclusively, on a build that should hold the fix. That does
 * not depend on who saw them, so this looks at confidential bugs too.
 */
export async function findRegressions(
  db: Reader,
  errors: readonly (FoundError & { noise: boolean })[],
  running: Running,
  surroundings?: string,
): Promise<number[]> {
  if (!running.version || errors.length === 0) return [];
  const seeingAll = { db, actor: FIXLINE };
  const traced = await traceErrors(seeingAll, errors);
  const leads = dropBackground(traced, isSetAside);
  const { findings } = await recognise(seeingAll, chooseErrors(traced, leads), surroundings);
  const families = findings.flatMap(({ confidence, family }) =>
    confidence === "conclusive" ? [family] : [],
  );
  const lineages = await loadLineages(
    db,
    families.flat().map(({ product }) => product),
  );
  return families
    .map((family) => decideVerdict(family, running, lineages))
    .flatMap(({ verdict, member }) => (verdict === "regression" ? member.id : []));
}

/** Returns those of the bugs that the actor may see, whether or not they were flagged before. */
export async function flagRegressions(
  { db, actor }: TransactionContext,
  bugIds: readonly number[],
  running: Running,
): Promise<number[]> {
  if (bugIds.length === 0) return [];
  const seeingAll = { db, actor: FIXLINE };
  const ids = bugIds.toSorted((a, b) => a - b);
  for (const id of ids) {
    await changeBug(seeingAll, id, (change) => {
      if (change.bug.regressionAt || !isFixed(change.bug)) return;
      change.setQuietly({ regressionAt: change.at });
      change.record("regression", null, `seen on ${running.version}`);
    });
  }
  const where = { id: { in: ids }, ...visibleBugs(actor) };
  return (await db.bug.findMany({ where, select: { id: true } })).map(({ id }) => id);
}

/** For a false alarm. Reopening the bug clears the flag too. */
export function clearRegression(context: Context, id: number): Promise<SavedBug> {
  return commitChange(context, id, (change) => {
    requireEditor(context.actor, change.bug);
    if (!change.bug.regressionAt) return;
    change.setQuietly({ regressionAt: null });
    change.record("regression", "flagged", null);
  });
}

/** The latest sightings for which this bug's verdict is a regression. */
export async function listRegressionSightings(
  context: ReadContext,
  id: number,
): Promise<{ sightings: Sighting[] }> {
  const { db, actor } = context;
  const { duplicates } = await getBug(context, id);
  const family = await loadFamily(context, id);
  const bugIds = [...family, ...duplicates].flatMap((bug) => bug.id ?? []);
  const causes = await queryRows<{ id: number }>(
    db,
    sql`SELECT DISTINCT t."signatureId" AS id FROM "BugSignature" t
        WHERE ${isIn(sql`t."bugId"`, bugIds)} AND t.role = 'cause' AND ${visibleTiesSql(actor, "t")}`,
  );
  const latest = await db.sighting.findMany({
    where: { signatureId: { in: causes.map((cause) => cause.id) }, version: { not: null } },
    orderBy: [{ at: "desc" }, { id: "desc" }],
    take: SIGHTINGS_EXAMINED,
  });
  const lineages = await loadLineages(
    db,
    family.map(({ product }) => product),
  );
  const regressions = latest.filter((sighting) => {
    const { verdict, member } = decideVerdict(family, sighting, lineages);
    return verdict === "regression" && member.id === id;
  });
  return { sightings: regressions.slice(0, SIGHTINGS_SHOWN).map(presentSighting) };
}
