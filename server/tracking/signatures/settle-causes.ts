import { FIXLINE } from "@/domain/permissions/actor";
import { chooseCause } from "@/domain/recognition/choose-cause";
import { dropBackground } from "@/domain/recognition/drop-background";
import { isCommon, MOST_BUGS_OF_A_SPECIFIC_ERROR } from "@/domain/recognition/specificity";
import type { Transaction } from "@/server/platform/database/database";
import { isIn, queryRows, raw, sql } from "@/server/platform/database/sql";
import { inBatches } from "@/server/platform/in-batches";
import { publishEvidence } from "./evidence-event";
import { findBackground } from "./find-background";
import { type BugTie, loadTies, MOST_TIES_OF_A_ROLE } from "./load-ties";
import { measureSpreads } from "./measure-spreads";

/** An occurrence of an error whose role nobody has chosen, in a bug whose cause nobody has. */
interface OpenTie extends BugTie {
  hash: string;
  template: string;
  kind: string;
  privateTo: number | null;
}

/**
 * Makes each bug's most telling error its cause, unless a person has chosen one. An error that
 * these bugs have made common gives way in the other bugs that had it as their cause, too.
 */
export async function settleCauses(tx: Transaction, bugIds: readonly number[]): Promise<void> {
  const settled = new Set(bugIds);
  const others = new Set<number>();
  for (const batch of inBatches([...settled]))
    for (const id of await settleBatch(tx, batch)) if (!settled.has(id)) others.add(id);
  for (const batch of inBatches([...others])) await settleBatch(tx, batch);
  await publishEvidence(tx, { bugIds: [...settled, ...others] });
}

/** Returns the bugs whose cause has lately become common. */
async function settleBatch(tx: Transaction, bugIds: number[]): Promise<number[]> {
  const ties = await loadOpenTies(tx, bugIds);
  const common = await findCommon(tx, [...new Set(ties.map(({ signatureId }) => signatureId))]);
  const background = await findBackground(
    tx,
    ties.map(({ hash }) => hash),
  );
  const byBug = new Map<number, OpenTie[]>(bugIds.map((id) => [id, []]));
  for (const tie of ties) byBug.get(tie.bugId)?.push(tie);

  const misplaced = [...byBug.values()].flatMap((own) => {
    const cause = chooseCause(
      dropBackground(own, ({ hash }) => background.has(hash)).map(
        ({ signatureId, template, kind, privateTo }) => ({
          signatureId,
          template,
          isCommon: common.has(signatureId),
          inReport: kind === "report",
          isPrivate: privateTo !== null,
        }),
      ),
    );
    return own.filter((tie) => (tie.role === "cause") !== (tie.signatureId === cause?.signatureId));
  });
  await setRoles(tx, misplaced, "symptom", "cause");
  await setRoles(tx, misplaced, "cause", "symptom");

  // With more ties than that, it has long been common, and its bugs were settled then.
  const lately = [...common.values()].filter((all) => all.length < MOST_TIES_OF_A_ROLE);
  return lately.flat().flatMap(({ bugId, role }) => (role === "cause" ? bugId : []));
}

/** In the order in which their texts were written, since an edit stores its errors anew. */
function loadOpenTies(tx: Transaction, bugIds: number[]): Promise<OpenTie[]> {
  return queryRows(
    tx,
    sql`SELECT t."bugId", t."signatureId", t.role, o.kind, o."privateTo",
          (SELECT hash FROM "Signature" s WHERE s.id = o."originId") AS hash,
          (SELECT template FROM "Signature" s WHERE s.id = t."signatureId") AS template
        FROM "Occurrence" o
        CROSS JOIN "BugSignature" t
        WHERE ${isIn(sql`o."bugId"`, bugIds)}
          AND t."bugId" = o."bugId" AND t."signatureId" = o."signatureId"
          AND NOT t.curated AND NOT t.removed AND t.role <> 'noise'
          AND NOT EXISTS (SELECT 1 FROM "BugSignature" chosen WHERE chosen."bugId" = o."bugId"
            AND chosen.role = 'cause' AND chosen.curated AND NOT chosen.removed)
        ORDER BY CASE o.kind
            WHEN 'comment' THEN (SELECT "createdAt" FROM "Comment" WHERE id = o."sourceId")
            WHEN 'attachment' THEN (SELECT "createdAt" FROM "Attachment" WHERE id = o."sourceId")
          END NULLS FIRST, o.id`,
  );
}

/** The common ones among these signatures, each with its newest ties. */
async function findCommon(tx: Transaction, signatureIds: number[]): Promise<Map<number, BugTie[]>> {
  const context = { db: tx, actor: FIXLINE };
  const ties = await loadTies(context, signatureIds, MOST_BUGS_OF_A_SPECIFIC_ERROR);
  const spreadOf = await measureSpreads(context, ties);
  return new Map([...ties].filter(([id]) => isCommon(spreadOf(id))));
}

async function setRoles(
  tx: Transaction,
  ties: BugTie[],
  from: BugTie["role"],
  to: BugTie["role"],
): Promise<void> {
  for (const batch of inBatches(ties.filter(({ role }) => role === from))) {
    const pairs = batch.map(({ bugId, signatureId }) => `(${bugId}, ${signatureId})`).join(",");
    await tx.$executeRaw`
      UPDATE "BugSignature" SET role = ${to}
      WHERE ("bugId", "signatureId") IN (SELECT * FROM (VALUES ${raw(pairs)}) AS ties)
        AND NOT curated AND NOT removed`;
  }
}
