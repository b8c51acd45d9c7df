import type { Metadata } from "next";
import { createLoader, parseAsInteger, parseAsStringLiteral } from "nuqs/server";
import type { ReactNode } from "react";
import { AdvisoryList } from "@/components/advisories/advisory-list";
import { DraftAdvisoryButton } from "@/components/advisories/draft-advisory-button";
import { api } from "@/components/api/client";
import { preload, Preloaded } from "@/components/api/preloaded";
import { toCursor } from "@/components/navigation/to-cursor";
import { PageBody, PageHeader } from "@/components/ui/page";
import { pageContext } from "@/server/access/page-context";
import { listAdvisories } from "@/server/shipping/advisories/read-advisories";

export const metadata: Metadata = { title: "Advisories" };

const loadParameters = createLoader({
  state: parseAsStringLiteral(["unshipped", "shipped", "dropped"]),
  cursor: parseAsInteger.withDefault(0),
});

export default async function AdvisoriesPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, string>>;
}): Promise<ReactNode> {
  const { state, cursor } = await loadParameters(searchParams);
  const input = { state: state ?? undefined, cursor: toCursor(cursor), limit: 50 };
  const advisories = await listAdvisories(await pageContext(), input);
  return (
    <Preloaded answers={[preload(api.advisories.list.queryKey({ input }), advisories)]}>
      <PageHeader title="Advisories" actions={<DraftAdvisoryButton variant="primary" />} />
      <PageBody className="gap-4">
        <AdvisoryList filter={input} />
      </PageBody>
    </Preloaded>
  );
}
