import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { createLoader, parseAsInteger, parseAsString } from "nuqs/server";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { preload, Preloaded } from "@/components/api/preloaded";
import { BuildList } from "@/components/builds/build-list";
import { toCursor } from "@/components/navigation/to-cursor";
import { PageBody, PageHeader } from "@/components/ui/page";
import { pageContext } from "@/server/access/page-context";
import { listBuilds } from "@/server/shipping/builds/list-builds";
import { matchName } from "@/server/tracking/products/find-by-name";

export const metadata: Metadata = { title: "Builds" };

const loadParameters = createLoader({
  product: parseAsString,
  stream: parseAsString,
  cursor: parseAsInteger.withDefault(0),
});

export default async function BuildsPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, string>>;
}): Promise<ReactNode> {
  const context = await pageContext();
  const { product, stream, cursor } = await loadParameters(searchParams);
  if (product && !matchName(await context.db.product.findMany(), product)) notFound();
  const input = {
    product: product || undefined,
    stream: stream || undefined,
    cursor: toCursor(cursor),
    limit: 50,
  };
  const scope = [product, stream].filter(Boolean).join(" ");
  return (
    <Preloaded
      answers={[preload(api.builds.list.queryKey({ input }), await listBuilds(context, input))]}
    >
      <PageHeader
        title={scope ? `Builds of ${scope}` : "Builds"}
        parent={{ href: "/releases", label: "Releases" }}
      />
      <PageBody>
        <BuildList filter={input} />
      </PageBody>
    </Preloaded>
  );
}
