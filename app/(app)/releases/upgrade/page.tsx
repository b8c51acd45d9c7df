import type { Metadata } from "next";
import type { SearchParams } from "nuqs/server";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { preload, Preloaded } from "@/components/api/preloaded";
import { readUpgradeParams, toUpgradeInput } from "@/components/upgrades/upgrade-address";
import { UpgradeView } from "@/components/upgrades/upgrade-view";
import { suggestTarget } from "@/domain/exposure/suggest-target";
import { pageContext } from "@/server/access/page-context";
import { checkUpgrade } from "@/server/fleet/upgrades/check-upgrade";
import { listVersions } from "@/server/shipping/release-notes/list-versions";
import { matchName } from "@/server/tracking/products/find-by-name";
import { readRefusal } from "../read-refusal";

export const metadata: Metadata = { title: "Upgrade check" };

export default async function UpgradeCheckPage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactNode> {
  const context = await pageContext();
  const given = await readUpgradeParams(props.searchParams);
  const products = await context.db.product.findMany({ orderBy: { name: "asc" } });
  const product = given.product ? matchName(products, given.product) : products[0];
  const versions = product ? (await listVersions(context, product.name)).versions : [];
  const to = given.to || (suggestTarget(versions, given.from) ?? "");
  const params = { ...given, to, product: product?.name ?? given.product };
  const input = toUpgradeInput(params);
  const outcome = input && (await checkUpgrade(context, input).catch(readRefusal));

  const answers = [
    preload(api.releaseNotes.versions.queryKey({ input: { product: params.product } }), {
      versions,
    }),
  ];
  if (input && outcome && typeof outcome === "object")
    answers.push(preload(api.upgrades.check.queryKey({ input }), outcome));
  return (
    <Preloaded answers={answers}>
      <UpgradeView
        key={JSON.stringify(params)}
        params={params}
        products={products.map(({ name }) => name)}
        refusal={typeof outcome === "string" ? outcome : undefined}
      />
    </Preloaded>
  );
}
