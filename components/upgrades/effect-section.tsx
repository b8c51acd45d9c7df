import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { BugLink } from "@/components/bug-labels/bug-link";
import { SeverityIcon } from "@/components/bug-labels/severity-icon";
import { RichText } from "@/components/text/rich-text";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { formatNumber } from "@/components/ui/format";
import { Section } from "@/components/ui/section";
import type { UpgradeBug, UpgradeCheck } from "@/contract/upgrades";
import { describeEffect, describeOrigin, EFFECT_TITLES } from "@/domain/exposure/describe-upgrade";
import type { UpgradeEffect } from "@/domain/exposure/judge-upgrade";

interface EffectSectionProps {
  effect: UpgradeEffect;
  check: UpgradeCheck;
  shown: number;
  onMore: () => void;
}

export function EffectSection({ effect, check, shown, onMore }: EffectSectionProps): ReactNode {
  const total = check.totals[effect];
  const bugs = check[effect].slice(0, shown);
  if (total === 0) return null;
  return (
    <Section
      title={EFFECT_TITLES[effect]}
      count={total}
      description={describeEffect(effect, check)}
    >
      <Card>
        <ul className="divide-y">
          {bugs.map((bug) => (
            <li key={bug.id} className="px-3 py-1.5">
              <Headline bug={bug} />
              {(effect === "lost" || effect === "risks") && <Advice bug={bug} effect={effect} />}
            </li>
          ))}
        </ul>
        {total > bugs.length && (
          <Button variant="ghost" className="m-1.5" loading={shown > bugs.length} onClick={onMore}>
            Show more of {formatNumber(total)}
          </Button>
        )}
      </Card>
    </Section>
  );
}

function Headline({
  bug: { id, summary, severity, platform, confidential },
}: {
  bug: UpgradeBug;
}): ReactNode {
  return (
    <div className="flex items-center gap-2">
      <BugLink bug={{ id, summary }} className="mr-auto font-medium" />
      {confidential && (
        <Lock role="img" aria-label="Confidential" className="text-warning size-3.5 shrink-0" />
      )}
      {platform && (
        <Badge className="max-w-32">
          <span className="truncate">{platform}</span>
        </Badge>
      )}
      <SeverityIcon level={severity} />
    </div>
  );
}

function Advice({ bug, effect }: { bug: UpgradeBug; effect: UpgradeEffect }): ReactNode {
  const { origin, fixedIn, workaround } = bug;
  const notes = [
    effect === "risks" && origin && describeOrigin(origin),
    fixedIn && `The fix shipped in ${fixedIn}.`,
    !workaround && "No workaround is known.",
  ];
  return (
    <>
      <p className="text-muted wrap-anywhere empty:hidden">{notes.filter(Boolean).join(" ")}</p>
      {workaround && (
        <div className="my-1 border-l-2 pl-3">
          <p className="text-muted text-xs">Workaround</p>
          <RichText text={workaround} />
        </div>
      )}
    </>
  );
}
