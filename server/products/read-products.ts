import type { Product } from "@/contract/products";
import { notFound } from "@/domain/errors";
import { PERSON, presentPerson } from "@/server/people/present-person";
import type { ReadContext } from "@/server/platform/context";
import type { Prisma } from "@/server/platform/database/database";

// Sorted here, since the engines collate differently.
function byName(one: { name: string }, other: { name: string }): number {
  return one.name.localeCompare(other.name);
}

export async function listProducts(
  { db, actor }: ReadContext,
  where: Prisma.ProductWhereInput = {},
): Promise<Product[]> {
  const products = await db.product.findMany({
    where,
    include: { components: { include: { defaultAssignee: PERSON, defaultQaContact: PERSON } } },
  });
  return products
    .sort(byName)
    .map(({ id, name, description, allowSelfVerification, components }) => ({
      id,
      name,
      description,
      allowSelfVerification,
      components: components.sort(byName).map((component) => ({
        id: component.id,
        name: component.name,
        defaultAssignee:
          component.defaultAssignee && presentPerson(actor, component.defaultAssignee),
        defaultQaContact:
          component.defaultQaContact && presentPerson(actor, component.defaultQaContact),
      })),
    }));
}

export async function getProduct(context: ReadContext, id: number): Promise<Product> {
  const [product] = await listProducts(context, { id });
  if (!product) throw notFound(`Product ${id}`);
  return product;
}
