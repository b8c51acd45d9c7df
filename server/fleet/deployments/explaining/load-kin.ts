import { FIXLINE } from "@/domain/permissions/actor";
import type { ReadContext } from "@/server/platform/context";
import { inBatches } from "@/server/platform/in-batches";
import { keepRelated } from "@/server/tracking/families/keep-related";
import { loadOriginalFamilies } from "@/server/tracking/families/load-families";
import { loadWithDuplicates } from "@/server/tracking/families/load-with-duplicates";

/** The sets of bugs that share their failures with these: a family, and its members' duplicates. */
export async function loadKin(context: ReadContext, ids: readonly number[]): Promise<number[][]> {
  const kinOf = new Map<number, number[]>();
  for (const batch of inBatches(await keepRelated(context, ids))) {
    for (const [id, family] of await loadOriginalFamilies(context, batch)) {
      if (kinOf.has(id)) continue;
      const bugs = await loadWithDuplicates({ ...context, actor: FIXLINE }, family);
      const kin = [...new Set([id, ...bugs.map((bug) => bug.id)])];
      for (const one of kin) kinOf.set(one, kin);
    }
  }
  return [...new Set(ids.map((id) => kinOf.get(id) ?? [id]))];
}
