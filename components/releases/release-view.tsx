"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { AdvisoryTable } from "@/components/advisories/advisory-table";
import { DraftAdvisoryButton } from "@/components/advisories/draft-advisory-button";
import { api } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import { Card } from "@/components/ui/card";
import { PageBody, PageHeader } from "@/components/ui/page";
import { Section } from "@/components/ui/section";
import { BugSampleList } from "./bug-sample-list";
import { StatusStrip } from "./status-strip";

export function ReleaseView({ product, name }: { product: string; name: string }): ReactNode {
  const query = useQuery(api.releases.get.queryOptions({ input: { product, name } }));
  return (
    <>
      <PageHeader
        title={`${product} ${name}`}
        parent={{ href: "/releases", label: "Releases" }}
        actions={<DraftAdvisoryButton variant="primary" product={product} release={name} />}
      />
      <PageBody>
        <QueryState query={query}>
          {(release) => (
            <>
              <StatusStrip statuses={release.statuses} />
              <div className="grid gap-4 lg:grid-cols-2">
                <BugSampleList
                  title="Open blockers"
                  sample={release.blockers}
                  empty="Nothing blocks this release."
                />
                <BugSampleList
                  title="Waiting for QA"
                  sample={release.waitingForQa}
                  empty="Nothing waits for QA."
                />
              </div>
              <Section
                title="Missing backports"
                description="Found in this stream or an older one, fixed in a newer one, and with no bug for this one. Open one to backport it."
              >
                <BugSampleList
                  title="Fixed elsewhere"
                  sample={release.missingBackports}
                  empty="Every newer fix that applies is tracked here."
                />
              </Section>
              <Section title="Advisories">
                <Card>
                  {release.advisories.length > 0 ? (
                    <AdvisoryTable advisories={release.advisories} />
                  ) : (
                    <p className="text-muted px-3 py-2.5">
                      None yet. Draft one to ship this release’s verified bugs.
                    </p>
                  )}
                </Card>
              </Section>
            </>
          )}
        </QueryState>
      </PageBody>
    </>
  );
}
