import { z } from "zod";
import { SIGNATURE_ROLES } from "@/domain/bugs/vocabulary";
import { notFound, refused } from "@/domain/errors";
import type { Prisma, Transaction } from "@/server/platform/database/database";
import { insertRows } from "@/server/platform/database/dialect/insert-rows";
import { inBatches } from "@/server/platform/in-batches";
import { publishEvidence } from "@/server/tracking/signatures/evidence-event";
import { followMerges } from "@/server/tracking/signatures/resolve-signatures";
import { settleCauses } from "@/server/tracking/signatures/settle-causes";
import { lockSignatures } from "@/server/tracking/signatures/signature-locks";
import { dropUnfoundedTies } from "@/server/tracking/signatures/ties";
import { listMerged } from "./list-merged";
import { moveSightings } from "./move-sightings";

const tieState = z.object({
  role: z.enum(SIGNATURE_ROLES),
  curated: z.boolean(),
  removed: z.boolean(),
});
type TieState = z.infer<typeof tieState>;

/** By bug: the merged signature's tie, and that of the one it was merged into. */
const tiesBeforeMerge = z.record(z.string(), z.tuple([tieState, tieState.nullable()]));

/** Moves a signature's occurrences, sightings and ties to another. Returns the one that is left. */
export async function mergeSignatures(
  tx: Transaction,
  id: number,
  intoId: number,
): Promise<number> {
  await lockSignatures(tx);
  const merged = await findSignature(tx, id);
  const into = await followMerges(tx, await findSignature(tx, intoId));
  if (merged.mergedIntoId !== null)
    throw refused("ALREADY_MERGED", `Signature ${id} has been merged into another already.`);
  if (into.id === id) throw refused("SAME_SIGNATURE", "A signature cannot be merged into itself.");

  const [own, theirs] = [await tiesOf(tx, id), await tiesOf(tx, into.id)];
  const before = [...own].map(([bugId, tie]) => [bugId, [tie, theirs.get(bugId) ?? null]] as const);
  await tx.bugSignature.deleteMany({ where: { signatureId: id } });
  await putTies(tx, into.id, new Map(before.map(([bugId, ties]) => [bugId, joinTies(...ties)])));
  await tx.occurrence.updateMany({ where: { signatureId: id }, data: { signatureId: into.id } });
  await tx.signature.update({
    where: { id },
    data: { mergedIntoId: into.id, tiesBeforeMerge: Object.fromEntries(before) },
  });
  await moveSightings(tx, { signatureId: id });
  await publishEvidence(tx, { signatureIds: [into.id] });
  return into.id;
}

/** Gives a merged signature back what is its own, including what has been found since. */
export async function undoMerge(tx: Transaction, id: number): Promise<void> {
  await lockSignatures(tx);
  const merged = await findMerged(tx, id);
  const { id: hostId } = await followMerges(tx, merged);
  const origins = [merged, ...(await listMerged(tx, id))].map((signature) => signature.id);
  const where = { signatureId: hostId, originId: { in: origins } };
  const moved = await tx.occurrence.findMany({ where, select: { bugId: true } });
  await tx.occurrence.updateMany({ where, data: { signatureId: id } });

  const before = tiesBeforeMerge.parse(merged.tiesBeforeMerge ?? {});
  const bugIds = new Set(moved.map(({ bugId }) => bugId));
  const [own, theirs] = [new Map<number, TieState>(), new Map<number, TieState>()];
  for (const [bugId, current] of await tiesOf(tx, hostId)) {
    const earlier = before[bugId];
    // What a person has chosen since the merge holds for both.
    if (earlier && isSame(current, joinTies(...earlier))) {
      own.set(bugId, earlier[0]);
      theirs.set(bugId, earlier[1] ?? { ...current, removed: false });
    } else if (bugIds.has(bugId)) own.set(bugId, current);
  }
  await putTies(tx, id, own);
  await putTies(tx, hostId, theirs);
  await dropUnfoundedTies(tx, [...own.keys()]);
  await tx.signature.update({ where: { id }, data: { mergedIntoId: null, tiesBeforeMerge: {} } });
  // A bug that was filed since the merge may now have both for its cause.
  await settleCauses(
    tx,
    [...own].flatMap(([bugId, { role }]) => (role === "cause" && !before[bugId] ? bugId : [])),
  );
  await moveSightings(tx, { signatureId: hostId });
  await publishEvidence(tx, { signatureIds: [id, hostId] });
}

/** The tie that stands, else the one with the stronger role, else the one that a person chose. */
function joinTies(one: TieState, other: TieState | null): TieState {
  const weakness = ({ role, removed, curated }: TieState): number =>
    SIGNATURE_ROLES.indexOf(role) + (removed ? SIGNATURE_ROLES.length : 0) + (curated ? 0 : 0.5);
  return other && weakness(other) <= weakness(one) ? other : one;
}

function isSame(a: TieState, b: TieState): boolean {
  return a.role === b.role && a.removed === b.removed && a.curated === b.curated;
}

async function findSignature(tx: Transaction, id: number) {
  const signature = await tx.signature.findUnique({ where: { id } });
  if (!signature) throw notFound(`Signature ${id}`);
  return signature;
}

export async function findMerged(tx: Transaction, id: number): Promise<Prisma.SignatureModel> {
  const signature = await findSignature(tx, id);
  if (signature.mergedIntoId === null)
    throw refused("NOT_MERGED", `Signature ${id} is not merged into another.`);
  return signature;
}

async function tiesOf(tx: Transaction, signatureId: number): Promise<Map<number, TieState>> {
  const ties = await tx.bugSignature.findMany({ where: { signatureId } });
  return new Map(
    ties.map(({ bugId, role, curated, removed }) => [bugId, { role, curated, removed }]),
  );
}

async function putTies(
  tx: Transaction,
  signatureId: number,
  ties: ReadonlyMap<number, TieState>,
): Promise<void> {
  for (const bugIds of inBatches([...ties.keys()])) {
    await tx.bugSignature.deleteMany({ where: { signatureId, bugId: { in: bugIds } } });
  }
  await insertRows(
    tx,
    "BugSignature",
    [...ties].map(([bugId, tie]) => ({ bugId, signatureId, ...tie })),
  );
}
