import { setImmediate as yieldToOthers } from "node:timers/promises";
import { resortedSince } from "@/domain/deployments/resorted-period";
import { tokeniseTemplate } from "@/domain/recognition/terms";
import type { Database } from "@/server/platform/database/database";
import { isIn, queryRows, type Sql, sql } from "@/server/platform/database/sql";
import { inBatches } from "@/server/platform/in-batches";
import { queryAside } from "@/server/platform/threads/query-aside";
import type { Evidence } from "@/server/tracking/signatures/evidence-event";
import { visibleTiesSql } from "@/server/tracking/signatures/ties";

const TEMPLATES_IN_A_TURN = 200;

export interface Suspects {
  /** The failures whose explanation may have changed, newest first. */
  deploymentIds: number[];
  /** The errors, by origin, that a bug may have come to explain. */
  originIds: Set<number>;
}

export async function findSuspects(db: Database, changed: Required<Evidence>): Promise<Suspects> {
  const since = resortedSince(new Date());
  const { bugIds } = changed;
  const ties = await loadTies(db, bugIds);
  const causes = ties.filter(({ isDecisive }) => isDecisive);
  const signatureIds = new Set([
    ...changed.signatureIds,
    ...causes.map(({ id }) => id),
    ...(await findRewordings(db, causes, since)),
  ]);
  const originIds = await addMerged(db, [...signatureIds]);

  const found = new Set(changed.deploymentIds);
  const gather = async (ids: number[], select: (batch: number[]) => Sql): Promise<void> => {
    for (const batch of inBatches(ids))
      for (const { id } of await queryAside<{ id: number }>(db, select(batch))) found.add(id);
  };
  const selectCauses = (where: Sql): Sql =>
    sql`SELECT "deploymentId" AS id FROM "DeploymentCause" WHERE ${where} AND at >= ${since}`;
  await gather(bugIds, (batch) => selectCauses(isIn(sql`"bugId"`, batch)));
  await gather(bugIds, selectMadePrivate);
  // A symptom counts too: it is no longer new beside the bug's cause, or it has become common.
  await gather(
    ties.flatMap(({ id, isDecisive }) => (isDecisive ? [] : id)),
    (batch) => selectCauses(isIn(sql`"signatureId"`, batch)),
  );
  await gather(
    [...originIds],
    (batch) => sql`SELECT d.id FROM "DeploymentError" e CROSS JOIN "Deployment" d
      WHERE ${isIn(sql`e."originId"`, batch)} AND d.id = e."deploymentId" AND d.at >= ${since}`,
  );
  await gather(changed.buildIds, (batch) => selectKnownOnBuilds(batch, since));
  return { deploymentIds: [...found].sort((a, b) => b - a), originIds };
}

/** However old, a failure must not stay explained in public by a text that has been made private. */
function selectMadePrivate(bugIds: number[]): Sql {
  return sql`SELECT c."deploymentId" AS id FROM "DeploymentCause" c
    WHERE NOT c."staffOnly" AND c."bugId" IN (
        SELECT "bugId" FROM "Occurrence"
        WHERE ${isIn(sql`"bugId"`, bugIds)} AND "privateTo" IS NOT NULL)
      AND NOT EXISTS (SELECT 1 FROM "BugSignature" t WHERE t."bugId" = c."bugId"
        AND t."signatureId" = c."signatureId" AND ${visibleTiesSql(null, "t")})`;
}

/** The known failures of these builds and their descendants, with a tag's `v` or without. */
function selectKnownOnBuilds(buildIds: number[], since: Date): Sql {
  return sql`WITH RECURSIVE line AS (
      SELECT id, "productId", name FROM "Build" WHERE ${isIn(sql`id`, buildIds)}
      UNION
      SELECT b.id, b."productId", b.name FROM "Build" b JOIN line ON b."previousId" = line.id)
    SELECT d.id FROM "Deployment" d
    WHERE d.at >= ${since} AND d.outcome = 'failed'
      AND (d."productId" + 0, ltrim(lower(d.version), 'v'))
        IN (SELECT "productId", ltrim(lower(name), 'v') FROM line)
      AND EXISTS (SELECT 1 FROM "DeploymentCause" WHERE "deploymentId" = d.id AND "bugId" + 0 > 0)`;
}

interface Tie {
  id: number;
  template: string;
  /** It is the bug's cause, or a person has said something of it. */
  isDecisive: number;
}

async function loadTies(db: Database, bugIds: number[]): Promise<Tie[]> {
  const ties: Tie[] = [];
  for (const batch of inBatches(bugIds)) {
    const rows = await queryRows<Tie>(
      db,
      sql`SELECT DISTINCT s.id, s.template,
            CASE WHEN t.role = 'cause' OR t.curated OR t.removed THEN 1 ELSE 0 END AS "isDecisive"
          FROM "BugSignature" t JOIN "Signature" s ON s.id = t."signatureId"
          WHERE ${isIn(sql`t."bugId"`, batch)}`,
    );
    ties.push(...rows);
  }
  return ties;
}

/** The new errors that hold one of these, or are held in one: another program may have wrapped it. */
async function findRewordings(db: Database, causes: Tie[], since: Date): Promise<number[]> {
  if (causes.length === 0) return [];
  const spell = ({ template }: { template: string }): string =>
    ` ${tokeniseTemplate(template).join(" ")} `;
  const messages = causes.map(spell);
  const unexplained = await queryAside<{ id: number; template: string }>(
    db,
    sql`SELECT id, template FROM "Signature" WHERE id IN (
          SELECT "signatureId" FROM "DeploymentCause" WHERE at >= ${since} AND "bugId" IS NULL)`,
  );
  const found: number[] = [];
  for (const batch of inBatches(unexplained, TEMPLATES_IN_A_TURN)) {
    for (const error of batch) {
      const own = spell(error);
      if (messages.some((other) => own.includes(other) || other.includes(own)))
        found.push(error.id);
    }
    await yieldToOthers();
  }
  return found;
}

async function addMerged(db: Database, signatureIds: number[]): Promise<Set<number>> {
  const all = new Set(signatureIds);
  for (const batch of inBatches(signatureIds)) {
    const where = { mergedIntoId: { in: batch } };
    const merged = await db.signature.findMany({ where, select: { id: true } });
    const ids = merged.map(({ id }) => id);
    for (const id of await addMerged(db, ids)) all.add(id);
  }
  return all;
}
