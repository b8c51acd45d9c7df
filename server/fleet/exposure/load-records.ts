import type { Fault } from "@/domain/exposure/fault";
import type { BuildRecord } from "@/domain/releases/place-family";
import { Lineage } from "@/domain/versions/lineage";
import type { Reader } from "@/server/platform/database/database";
import { loadFirstBuilds } from "@/server/shipping/lineage/load-first-builds";
import { loadLineages } from "@/server/shipping/lineage/load-lineage";

/** Gives what is recorded of the builds of each of these faults' products. */
export async function loadRecords(
  db: Reader,
  faults: readonly Fault[],
): Promise<(fault: Fault) => BuildRecord> {
  const productOf = ({ family }: Fault): string => family[0]?.product ?? "";
  const lineages = await loadLineages(db, faults.map(productOf));
  const firstBuilds = await loadFirstBuilds(
    db,
    faults.flatMap(({ family }) => family),
  );
  return (fault) => {
    const product = productOf(fault);
    return { product, lineage: lineages.get(product) ?? new Lineage(), firstBuilds };
  };
}
