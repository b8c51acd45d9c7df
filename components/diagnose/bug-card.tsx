import { Megaphone } from "lucide-react";
import type { ReactNode } from "react";
import { BugLink } from "@/components/bug-labels/bug-link";
import { StatusIcon } from "@/components/bug-labels/status-badge";
import { advisoryHref } from "@/components/navigation/advisory-href";
import { RichText } from "@/components/text/rich-text";
import { Card } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { formatCount } from "@/components/ui/format";
import { Link } from "@/components/ui/link";
import type { RankedBug } from "@/contract/ranked-bug";
import { isConclusive } from "@/contract/read-diagnosis";
import { AgreeingErrorLines } from "./agreeing-error";
import { ConfidenceBadge, VerdictBadge } from "./badges";
import { DecisionButtons } from "./decision-buttons";
import { FoldedList } from "./folded-list";

const CHIP = "hover:bg-hover flex h-6 items-center gap-1.5 rounded-md border px-2 text-xs";

/** A conclusive bug leads with its verdict. Any other leads with the bug, since that is the question. */
export function BugCard({ ranked, isBest }: { ranked: RankedBug; isBest: boolean }): ReactNode {
  const { bug, confidence, verdict, sentence, reasons, workaround, errors, family, advisory } =
    ranked;
  const isFirm = isConclusive(ranked);
  const link = <BugLink bug={bug} className="font-medium" />;
  return (
    <Card role="article" aria-label={`Bug ${bug.id}`}>
      <div className="flex flex-col gap-2 p-3">
        {isFirm && (
          <div className="flex items-start gap-x-2 gap-y-1 max-sm:flex-col">
            <span className="flex h-6 items-center">
              <VerdictBadge verdict={verdict} isFirm />
            </span>
            <h3 className="min-w-0 text-base leading-6 font-semibold wrap-anywhere">{sentence}</h3>
          </div>
        )}
        <div className="flex items-center gap-x-2 gap-y-1 max-md:flex-wrap">
          <ConfidenceBadge confidence={confidence} />
          {isFirm ? link : <h3 className="max-w-full min-w-0">{link}</h3>}
          <DecisionButtons ranked={ranked} />
        </div>
        {!isFirm && (
          <>
            <p className="text-muted wrap-anywhere">{reasons.join(" ")}</p>
            <p className="wrap-anywhere">
              <span className="text-muted">If this is the bug:</span>{" "}
              <VerdictBadge verdict={verdict} isFirm={false} /> {sentence}
            </p>
          </>
        )}
        {(family.length > 1 || advisory) && <FixLinks family={family} advisory={advisory} />}
        {workaround && confidence !== "possible" && (
          <div className="bg-info-soft/50 rounded-md px-3 py-2">
            <h4 className="text-muted text-xs font-medium">Workaround</h4>
            <RichText text={workaround} />
          </div>
        )}
      </div>
      {/* Whether a bug is only likely or the very one is for the reader to judge, from these lines. */}
      <Disclosure
        title="Evidence"
        note={formatCount(errors.length, "error")}
        startsOpen={isBest && confidence === "likely"}
        className="rounded-none border-x-0 border-b-0"
      >
        <div className="flex flex-col gap-3 p-3">
          {isFirm && <p className="text-muted wrap-anywhere">{reasons.join(" ")}</p>}
          <FoldedList items={errors} shown={2} noun="error">
            {(error, place) => (
              <AgreeingErrorLines key={error.hash} error={error} isOpen={place === 0} />
            )}
          </FoldedList>
        </div>
      </Disclosure>
    </Card>
  );
}

/** The family's bug in each stream, and the advisory that the verdict names. */
function FixLinks({ family, advisory }: Pick<RankedBug, "family" | "advisory">): ReactNode {
  return (
    <ul aria-label="Streams and advisory" className="flex flex-wrap gap-1.5">
      {advisory && (
        <li className="min-w-0">
          <Link href={advisoryHref(advisory)} className={CHIP}>
            <Megaphone className="text-muted size-3.5" />{" "}
            <span className="truncate font-medium">{advisory}</span>
          </Link>
        </li>
      )}
      {family.length > 1 &&
        family.map(({ id, stream, status, resolution, fixedIn, shippedIn }) => (
          <li key={id} className="min-w-0">
            <Link href={`/bugs/${id}`} className={CHIP}>
              <StatusIcon status={status} resolution={resolution} />
              <span className="font-medium">{stream ?? `#${id}`}</span>
              <span className="text-muted truncate empty:hidden">{shippedIn ?? fixedIn}</span>
            </Link>
          </li>
        ))}
    </ul>
  );
}
