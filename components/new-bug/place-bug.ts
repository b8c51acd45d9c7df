import type { Product } from "@/contract/products";
import type { DraftFields } from "./draft";

export interface Place {
  product: Product | undefined;
  /** The names to show and to file under. They may name something that does not exist yet. */
  productName: string;
  componentName: string;
  missing: "product" | "component" | null;
}

/** Matches the draft's product and component to those here. Unnamed, it is the usual or the only one. */
export function placeBug(
  products: Product[],
  fields: Pick<DraftFields, "product" | "component">,
  usualProduct: string | null,
): Place {
  const product = pick(products, fields.product || (usualProduct ?? ""));
  const component = pick(product?.components ?? [], fields.component);
  let missing: Place["missing"] = null;
  if (fields.product && !product) missing = "product";
  else if (fields.component && product && !component) missing = "component";
  return {
    product,
    productName: product?.name ?? fields.product,
    componentName: component?.name ?? fields.component,
    missing,
  };
}

function pick<Named extends { name: string }>(choices: Named[], name: string): Named | undefined {
  if (name === "") return choices.length === 1 ? choices[0] : undefined;
  return choices.find((choice) => choice.name.toLowerCase() === name.toLowerCase());
}
