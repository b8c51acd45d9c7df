import type { ImportedProduct } from "@/domain/imports/imported-bug";
import type { Transaction } from "@/server/platform/database/database";
import { matchName } from "@/server/tracking/products/find-by-name";
import { ensurePeople, ensurePlaces } from "./ensure-names";

/** Adds a product and its components. Of one that is here, only what is unset is filled in. */
export async function writeProduct(
  tx: Transaction,
  product: ImportedProduct,
  sample?: boolean,
): Promise<void> {
  const { name, description, allowSelfVerification, components } = product;
  const known = matchName(await tx.product.findMany(), name);
  const present = new Set(
    (await tx.component.findMany({ select: { id: true } })).map(({ id }) => id),
  );
  const places = components.map((component) => ({ product: name, component: component.name }));
  const placeIds = await ensurePlaces(tx, places, sample);
  await tx.product.updateMany({
    where: { name: known?.name ?? name, description: null },
    data: { description, ...(!known && { allowSelfVerification }) },
  });
  for (const component of components) {
    const id = placeIds({ product: name, component: component.name }).componentId;
    if (component.retired && !present.has(id))
      await tx.component.update({ where: { id }, data: { retired: true } });
    for (const role of ["defaultAssignee", "defaultQaContact"] as const) {
      const person = component[role];
      if (!person) continue;
      const personId = await ensurePeople(tx, [person], sample);
      await tx.component.updateMany({
        where: { id, [`${role}Id`]: null },
        data: { [`${role}Id`]: personId(person) },
      });
    }
  }
}
