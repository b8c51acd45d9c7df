import type { List, Paging } from "@/contract/common";
import type { Signature, TiedBug } from "@/contract/signatures";
import { notFound } from "@/domain/errors";
import { seesEverything } from "@/domain/permissions/permissions";
import { explainExample } from "@/domain/signatures/explain-example";
import { visibleBugs, visibleBugsSql, visibleDerived } from "@/server/access/visibility";
import type { ReadContext } from "@/server/platform/context";
import { queryRows, sql } from "@/server/platform/database/sql";
import { pageOf, pageWindow } from "@/server/platform/paging";
import { withoutOutdatedBuilds } from "@/server/tracking/fixes/without-outdated-builds";
import { followMerges } from "@/server/tracking/signatures/resolve-signatures";
import { visibleTiesSql } from "@/server/tracking/signatures/ties";
import { listMerged } from "./list-merged";

/**
 * A signature, or the one it was merged into, with an example that the viewer may read. The staff
 * apart, whoever may read none of its examples may not see it.
 */
export async function findVisibleSignature(
  context: ReadContext,
  requestedId: number,
): Promise<{ id: number; example: string | null }> {
  const { db, actor } = context;
  const requested = await db.signature.findUnique({ where: { id: requestedId } });
  if (requested) {
    const { id } = await followMerges(db, requested);
    const example = (await findExample(context, id, id)) ?? (await findExample(context, id));
    if (example !== null || seesEverything(actor)) return { id, example };
  }
  throw notFound(`Signature ${requestedId}`);
}

async function findExample(
  { db, actor }: ReadContext,
  signatureId: number,
  originId?: number,
): Promise<string | null> {
  // A line that was kept only to rule a bug out was never published.
  const isTied = seesEverything(actor)
    ? {}
    : { signatures: { none: { signatureId, removed: true } } };
  const bug = { ...visibleBugs(actor), ...isTied };
  const occurrence = await db.occurrence.findFirst({
    where: { signatureId, originId, ...visibleDerived(actor), bug },
    orderBy: { bugId: "asc" },
  });
  if (occurrence || !actor) return occurrence?.example ?? null;
  const seen =
    (await db.sighting.findFirst({ where: { signatureId, originId } })) ??
    (await db.deploymentError.findFirst({ where: { originId: signatureId } }));
  return seen?.excerpt ?? null;
}

export async function getSignature(context: ReadContext, requestedId: number): Promise<Signature> {
  const { db, actor } = context;
  const { id, example } = await findVisibleSignature(context, requestedId);
  const signature = await db.signature.findUniqueOrThrow({ where: { id } });
  // These may have come from confidential bugs.
  const merged = seesEverything(actor) ? await listMerged(db, id) : [];
  return {
    id,
    hash: signature.hash,
    template: signature.template,
    muted: signature.muted,
    createdAt: signature.createdAt.toISOString(),
    sample: example,
    explanation: example === null ? null : explainExample(example),
    pattern: seesEverything(actor) ? signature.pattern : null,
    merged,
  };
}

/** The bugs whose cause it is come first, the newest first among them. */
export async function listBugsOfSignature(
  context: ReadContext,
  input: Paging & { id: number },
): Promise<List<TiedBug>> {
  const { db, actor } = context;
  const { id } = await findVisibleSignature(context, input.id);
  const { skip, take } = pageWindow(input);
  const rows = await queryRows<TiedBug & { total: number }>(
    db,
    sql`SELECT b.id, b.summary, b.status, b.resolution, b."targetRelease", b."fixedIn", t.role,
          COUNT(*) OVER () AS total
        FROM "BugSignature" t JOIN "Bug" b ON b.id = t."bugId"
        WHERE t."signatureId" = ${id} AND ${visibleTiesSql(actor, "t")}
          AND ${visibleBugsSql(actor, "b")}
        ORDER BY t.role <> 'cause', t.role DESC, b.id DESC LIMIT ${take} OFFSET ${skip}`,
  );
  return pageOf<TiedBug>(await withoutOutdatedBuilds(db, rows), rows[0]?.total ?? 0, input);
}
