import { listComponentOptions, type Placement } from "@/components/bug/fields/component-options";
import type { Product } from "@/contract/products";
import type { Place } from "./place-bug";

const MOST_OFFERED = 8;

/**
 * The components to offer for one click while a draft has none that exists: those with the name
 * that the report gave, then those of the bugs that look like it, then the product's own.
 */
export function suggestPlaces(
  products: Product[],
  place: Place,
  similar: Placement[],
): Placement[] {
  if (place.product && place.componentName && !place.missing) return [];
  const rank = ({ product, component }: Placement): number => {
    if (component.toLowerCase() === place.componentName.toLowerCase()) return 0;
    if (similar.some((bug) => bug.product === product && bug.component === component)) return 1;
    return product === place.product?.name ? 2 : 3;
  };
  const ranked = listComponentOptions(products)
    .map(({ fields }) => ({ fields, rank: rank(fields) }))
    .toSorted((a, b) => a.rank - b.rank);
  // A rank is offered whole or not at all: the first few of a long list would look like advice.
  const cut = Math.min(ranked[MOST_OFFERED]?.rank ?? Infinity, place.product ? 3 : Infinity);
  return ranked.filter(({ rank }) => rank < cut).map(({ fields }) => fields);
}
