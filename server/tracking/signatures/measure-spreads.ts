import type { Spread } from "@/domain/recognition/specificity";
import type { ReadContext } from "@/server/platform/context";
import { inBatches } from "@/server/platform/in-batches";
import { keepRelated } from "@/server/tracking/families/keep-related";
import { loadOriginalFamilies } from "@/server/tracking/families/load-families";
import type { BugTie } from "./load-ties";

/** Loads what these ties need, and gives the function that tells how far each error has spread. */
export async function measureSpreads(
  context: ReadContext,
  ties: ReadonlyMap<number, readonly BugTie[]>,
): Promise<(signatureId: number | null) => Spread> {
  // An error of one bug is that bug's alone, whatever its family.
  const shared = [...ties.values()].filter((tied) => tied.length > 1).flat();
  const related = await keepRelated(context, [...new Set(shared.map(({ bugId }) => bugId))]);
  const heads = new Map<number, number | undefined>();
  for (const batch of inBatches(related))
    for (const [id, [head]] of await loadOriginalFamilies(context, batch)) heads.set(id, head?.id);
  return (signatureId) => {
    const tied = ties.get(signatureId ?? 0) ?? [];
    return { bugs: new Set(tied.map(({ bugId }) => heads.get(bugId) ?? bugId)).size };
  };
}
