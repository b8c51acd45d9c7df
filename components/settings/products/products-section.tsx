"use client";

import { useQuery } from "@tanstack/react-query";
import { ChevronRight, Package, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { formatCount } from "@/components/ui/format";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import type { Product } from "@/contract/products";
import { ListCard } from "../list-card";
import { NewProductDialog } from "./new-product-dialog";

export function ProductsSection(): ReactNode {
  const products = useQuery(api.products.list.queryOptions());
  const [adding, setAdding] = useState(false);
  return (
    <Section
      title="Products"
      count={products.data?.total}
      description="Every bug belongs to one component of one product."
      actions={
        <Button size="sm" variant="primary" onClick={() => setAdding(true)}>
          <Plus /> New product
        </Button>
      }
    >
      <ListCard
        query={products}
        empty={{
          icon: Package,
          title: "No products",
          description: "Add one, so that bugs can be filed.",
        }}
      >
        {(product) => <ProductItem key={product.id} product={product} />}
      </ListCard>
      {adding && <NewProductDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}

function ProductItem({
  product: { id, name, description, components },
}: {
  product: Product;
}): ReactNode {
  return (
    <li>
      <Link
        href={`/settings/products/${id}`}
        className="hover:bg-subtle flex items-center gap-3 px-4 py-2.5 -outline-offset-2"
      >
        <Package className="text-faint size-4 shrink-0" />
        <span className="min-w-0 flex-1">
          <span className="block truncate font-medium">{name}</span>
          <span className="text-muted block truncate text-xs">
            {description || components.map((component) => component.name).join(", ")}
          </span>
        </span>
        <span className="text-muted text-xs">{formatCount(components.length, "component")}</span>
        <ChevronRight className="text-faint size-4 shrink-0" />
      </Link>
    </li>
  );
}
