"use client";

import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { CircleArrowUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/client";
import { QueryState } from "@/components/api/query-state";
import { clusterHref } from "@/components/navigation/cluster-href";
import { Callout } from "@/components/ui/callout";
import { formatCount } from "@/components/ui/format";
import { PageBody, PageHeader } from "@/components/ui/page";
import { EmptyState } from "@/components/ui/states";
import type { UpgradeCheck } from "@/contract/upgrades";
import { UPGRADE_EFFECTS, type UpgradeEffect } from "@/domain/exposure/judge-upgrade";
import { fromKeys } from "@/domain/records";
import { EffectSection } from "./effect-section";
import { FIRST_SHOWN, toUpgradeInput, type UpgradeParams } from "./upgrade-address";
import { UpgradeForm } from "./upgrade-form";

const MORE_SHOWN = 100;

interface UpgradeViewProps {
  params: UpgradeParams;
  products: string[];
  /** Why these two versions cannot be compared. */
  refusal?: string;
}

export function UpgradeView({ params, products, refusal }: UpgradeViewProps): ReactNode {
  const [shown, setShown] = useState(fromKeys(UPGRADE_EFFECTS, FIRST_SHOWN));
  const input = refusal ? null : toUpgradeInput(params, Math.max(...Object.values(shown)));
  const query = useQuery(
    api.upgrades.check.queryOptions({
      input: input ?? skipToken,
      placeholderData: keepPreviousData,
    }),
  );
  const showMore = (effect: UpgradeEffect): void =>
    setShown({ ...shown, [effect]: shown[effect] + MORE_SHOWN });
  const parent = params.cluster
    ? { href: clusterHref(params.cluster), label: params.cluster }
    : { href: "/releases", label: "Releases" };
  return (
    <>
      <PageHeader title="Upgrade check" parent={parent} />
      <PageBody width="narrow">
        <UpgradeForm params={params} products={products} />
        {input ? (
          <QueryState query={query}>
            {(check) => (
              <>
                <Outcome check={check} />
                {UPGRADE_EFFECTS.map((effect) => (
                  <EffectSection
                    key={effect}
                    effect={effect}
                    check={check}
                    shown={shown[effect]}
                    onMore={() => showMore(effect)}
                  />
                ))}
              </>
            )}
          </QueryState>
        ) : refusal ? (
          <Callout tone="warning" role="alert">
            {refusal}
          </Callout>
        ) : (
          <EmptyState
            icon={CircleArrowUp}
            title={
              params.from
                ? `No later release than ${params.from} is recorded`
                : "Choose two versions"
            }
            description="The check lists the fixes that an upgrade gains and loses, and the bugs that it brings. Any version can be typed in."
          />
        )}
      </PageBody>
    </>
  );
}

function Outcome({ check }: { check: UpgradeCheck }): ReactNode {
  const { gained, lost, risks, uncertain } = check.totals;
  const isClear = lost + risks + uncertain === 0;
  const fixes = (count: number): string => formatCount(count, "fix", "fixes");
  return (
    <Callout
      role="status"
      tone={lost + risks > 0 ? "warning" : isClear && gained > 0 ? "success" : "info"}
      title={`${check.product} ${check.from} to ${check.to}`}
    >
      {isClear && gained === 0
        ? "No bug is known to differ between the two."
        : `It gains ${fixes(gained)}, loses ${lost === 0 ? "none" : fixes(lost)}, and takes ${risks === 0 ? "no known risk" : formatCount(risks, "risk")}.`}
      {uncertain > 0 && ` For ${formatCount(uncertain, "more bug")} it cannot be told.`}
    </Callout>
  );
}
