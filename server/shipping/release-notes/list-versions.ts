import { sortVersions } from "@/domain/versions/sort-versions";
import type { ReadContext } from "@/server/platform/context";
import { findProduct } from "@/server/tracking/products/find-by-name";

/** The versions that an advisory has shipped or that are recorded as released, newest first. */
export async function listVersions(
  { db }: ReadContext,
  product: string,
): Promise<{ versions: string[] }> {
  const { id: productId } = await findProduct(db, product);
  // One for any product has its bugs'.
  const forAny = { productId: null, bugs: { some: { bug: { productId } } } };
  const advisories = await db.advisory.findMany({
    where: { state: "shipped", OR: [{ productId }, forAny] },
  });
  const builds = await db.build.findMany({ where: { productId, released: true } });
  const names = new Set([
    ...advisories.flatMap(({ version }) => version ?? []),
    ...builds.map(({ name }) => name),
  ]);
  return { versions: sortVersions(names).reverse() };
}
