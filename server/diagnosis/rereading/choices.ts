import type { Prisma, Reader, Transaction } from "@/server/platform/database/database";
import { queryRows, raw, type Sql, sql } from "@/server/platform/database/sql";

export type Choice = Pick<Prisma.BugSignatureModel, "bugId" | "role" | "removed">;

/** It is muted, has a pattern, or has a part in a merge. `alias` names the Signature table. */
export function isCuratedSql(alias: string): Sql {
  const signature = raw(alias);
  return sql`(${signature}.muted OR ${signature}.pattern IS NOT NULL
    OR ${signature}."mergedIntoId" IS NOT NULL
    OR EXISTS (SELECT 1 FROM "Signature" merged WHERE merged."mergedIntoId" = ${signature}.id))`;
}

/** The same, or someone selected it in a text that would not give it by itself. */
export async function isCurated(db: Reader, id: number): Promise<boolean> {
  const rows = await queryRows(
    db,
    sql`SELECT 1 AS found FROM "Signature" s WHERE s.id = ${id} AND (${isCuratedSql("s")}
          OR EXISTS (SELECT 1 FROM "Occurrence" o
            WHERE o."signatureId" = s.id AND o.kind = 'selection'))`,
  );
  return rows.length > 0;
}

/** Gives a bug's tie what a person chose for another, unless they have chosen for this one too. */
export async function passOnChoice(
  tx: Transaction,
  { bugId, role, removed }: Choice,
  signatureId: number,
): Promise<void> {
  await tx.bugSignature.updateMany({
    where: { bugId, signatureId, curated: false, removed: false },
    data: { role, removed, curated: !removed },
  });
}

/** Before a merge that nobody asked for, so that no choice gives way to a default. */
export async function shareChoices(tx: Transaction, id: number, otherId: number): Promise<void> {
  const both = { in: [id, otherId] };
  const chosen = await tx.bugSignature.findMany({
    where: { signatureId: both, OR: [{ curated: true }, { removed: true }] },
  });
  for (const tie of chosen) await passOnChoice(tx, tie, tie.signatureId === id ? otherId : id);
  if (await tx.signature.count({ where: { id: both, muted: true } }))
    await tx.signature.updateMany({ where: { id: both }, data: { muted: true } });
}
