import type { ReactNode } from "react";
import { BugLink } from "@/components/bug-labels/bug-link";
import { VerdictBadge } from "@/components/diagnose/badges";
import { deploymentsHref } from "@/components/navigation/deployments-href";
import { RichText } from "@/components/text/rich-text";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Section } from "@/components/ui/section";
import type { Deployment } from "@/contract/deployments";
import { ErrorList } from "./error-list";
import { LikelyBugs } from "./likely-bugs";
import { useFiling } from "./use-filing";

/** Why a deployment failed: its bugs, then what is new, then what says nothing. */
export function FailureReport({ deployment }: { deployment: Deployment }): ReactNode {
  const { product, explanations, unexplained, errors } = deployment;
  const { offer, dialog } = useFiling();
  const others = errors.filter(({ role, bug }) => role !== "telling" && bug === null);
  const othersLike = (group: { bug: number } | { signature: number }): ReactNode => (
    <ButtonLink size="sm" variant="ghost" href={deploymentsHref({ product, ...group })}>
      Runs like this
    </ButtonLink>
  );
  return (
    <>
      {explanations.map(({ bug, verdict, sentence, workaround }) => (
        <Card
          key={bug.id}
          role="group"
          aria-label={`Bug ${bug.id}`}
          className="flex flex-col gap-3 p-4"
        >
          <div className="flex flex-wrap items-center gap-x-3">
            <VerdictBadge verdict={verdict} isFirm />
            <BugLink bug={bug} className="mr-auto font-medium" />
            {othersLike({ bug: bug.id })}
          </div>
          <p>{sentence}</p>
          {workaround && (
            <div>
              <p className="font-medium">Workaround</p>
              <RichText text={workaround} />
            </div>
          )}
          <ErrorList errors={errors.filter((error) => error.bug === bug.id)} />
        </Card>
      ))}
      {unexplained.length > 0 && (
        <Section
          title="New errors"
          description="No bug explains these. The likeliest cause is first."
        >
          <ErrorList
            errors={unexplained}
            asideOf={(signature) =>
              signature === unexplained[0] && (
                <>
                  {othersLike({ signature: signature.id })}
                  {offer({ signature }, product, "primary")}
                </>
              )
            }
          />
          <LikelyBugs run={deployment} />
        </Section>
      )}
      {explanations.length + unexplained.length === 0 && (
        <p className="text-muted">No error in its logs tells why it failed.</p>
      )}
      {others.length > 0 && (
        <Section
          title="Other errors"
          description="Passing runs print background too, and many failures end in the same aftermath."
        >
          <ErrorList
            errors={others}
            asideOf={({ role }) => <Badge className="capitalize">{role}</Badge>}
          />
        </Section>
      )}
      {dialog}
    </>
  );
}
