import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { createLoader, parseAsString } from "nuqs/server";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { preload, Preloaded } from "@/components/api/preloaded";
import { ReleaseNotesView } from "@/components/release-notes/release-notes-view";
import { suggestSpan } from "@/domain/releases/suggest-span";
import { pageContext } from "@/server/access/page-context";
import { getReleaseNotes } from "@/server/shipping/release-notes/get-release-notes";
import { listVersions } from "@/server/shipping/release-notes/list-versions";
import { matchName } from "@/server/tracking/products/find-by-name";
import { readRefusal } from "../read-refusal";

export const metadata: Metadata = { title: "Release notes" };

const loadParameters = createLoader({
  product: parseAsString.withDefault(""),
  stream: parseAsString,
  from: parseAsString,
  to: parseAsString,
});

export default async function ReleaseNotesPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, string>>;
}): Promise<ReactNode> {
  const context = await pageContext();
  const given = await loadParameters(searchParams);
  const product = matchName(await context.db.product.findMany(), given.product)?.name ?? notFound();
  const { versions } = await listVersions(context, product);
  const span = { product, ...suggestSpan(versions, given) };
  const outcome =
    span.from && span.to ? await getReleaseNotes(context, span).catch(readRefusal) : undefined;
  if (typeof outcome !== "object")
    return <ReleaseNotesView span={span} versions={versions} refusal={outcome} />;
  return (
    <Preloaded answers={[preload(api.releaseNotes.get.queryKey({ input: span }), outcome)]}>
      <ReleaseNotesView span={span} versions={versions} />
    </Preloaded>
  );
}
