"use client";

import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import { releaseHref } from "@/components/releases/release-href";
import { useViewer } from "@/components/shell/viewer";
import { buttonStyles } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { formatCount, formatDate } from "@/components/ui/format";
import { ExternalLink, Link } from "@/components/ui/link";
import { PageBody, PageHeader } from "@/components/ui/page";
import type { AdvisoryWithBugs } from "@/contract/advisories";
import { ADVISORY_KIND_LABELS, ADVISORY_WORKFLOW } from "@/domain/advisories/advisory-workflow";
import { isStaff } from "@/domain/permissions/permissions";
import { isWorking } from "@/domain/workflow/workflow";
import { AdvisoryActions } from "./advisory-actions";
import { AdvisoryBugs } from "./advisory-bugs";
import { AdvisoryStateBadge } from "./advisory-state-badge";

export function AdvisoryView({ id }: { id: number }): ReactNode {
  const query = useQuery(api.advisories.get.queryOptions({ input: { id } }));
  const canManage = isStaff(useViewer());
  return (
    <QueryState query={query}>
      {(advisory) => (
        <>
          <PageHeader
            title={advisory.name}
            parent={{ href: "/advisories", label: "Advisories" }}
            actions={
              <>
                <a
                  href={`/api/v1/advisories/${id}/release-notes`}
                  download
                  className={buttonStyles()}
                >
                  <Download /> Release notes
                </a>
                {canManage && <AdvisoryActions advisory={advisory} />}
              </>
            }
          />
          <PageBody>
            <Facts advisory={advisory} />
            <Readiness advisory={advisory} />
            <AdvisoryBugs advisory={advisory} canManage={canManage} />
          </PageBody>
        </>
      )}
    </QueryState>
  );
}

function Facts({ advisory }: { advisory: AdvisoryWithBugs }): ReactNode {
  const { synopsis, state, kind, product, release, shippedAt, url, bugs } = advisory;
  // A release has a page only while some bug targets it.
  const hasPage = bugs.some((bug) => bug.product === product && bug.targetRelease === release);
  const releaseName = [product, release].filter(Boolean).join(" ");
  const facts: Record<string, ReactNode> = {
    State: <AdvisoryStateBadge state={state} />,
    Kind: ADVISORY_KIND_LABELS[kind],
    Release:
      product && release && hasPage ? (
        <Link href={releaseHref(product, release)} className="link">
          {releaseName}
        </Link>
      ) : (
        releaseName
      ),
    Shipped: shippedAt && formatDate(shippedAt),
    "Published at": url && (
      <ExternalLink href={url} className="link wrap-anywhere">
        {url}
      </ExternalLink>
    ),
  };
  return (
    <div className="flex flex-col gap-3">
      {synopsis && <p className="text-lg font-semibold wrap-anywhere">{synopsis}</p>}
      <dl className="flex flex-wrap gap-x-10 gap-y-3">
        {Object.entries(facts).map(
          ([label, value]) =>
            value && (
              <div key={label}>
                <dt className="text-muted mb-1 text-xs">{label}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}

function Readiness({ advisory: { state, bugs } }: { advisory: AdvisoryWithBugs }): ReactNode {
  const unverified = bugs.filter(({ status }) => isWorking(status)).length;
  if (!ADVISORY_WORKFLOW[state].takesBugs || unverified === 0) return null;
  return (
    <Callout tone="warning">
      It cannot become ready until QA has verified {formatCount(unverified, "more bug")} on it.
    </Callout>
  );
}
