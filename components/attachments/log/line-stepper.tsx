import { ChevronDown, ChevronUp } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { formatCount, formatNumber } from "@/components/ui/format";
import { MAX_MARKED_LINES } from "@/domain/attachments/limits";

/** The marked line after or before `from`, going round at the ends. */
export function stepThrough(lines: number[], from: number, direction: 1 | -1): number | undefined {
  return direction === 1
    ? (lines.find((line) => line > from) ?? lines[0])
    : (lines.findLast((line) => line < from) ?? lines.at(-1));
}

interface LineStepperProps {
  noun: [one: string, many: string];
  lines: number[];
  chosen: number;
  onChoose: (line?: number) => void;
}

export function LineStepper({
  noun: [one, many],
  lines,
  chosen,
  onChoose,
}: LineStepperProps): ReactNode {
  const place = lines.indexOf(chosen) + 1;
  return (
    <div className="flex items-center">
      <span role="status" className="text-muted mr-1 text-xs whitespace-nowrap tabular-nums">
        {place > 0 && `${formatNumber(place)} of `}
        {lines.length === MAX_MARKED_LINES && "the first "}
        {formatCount(lines.length, one, many)}
      </span>
      <IconButton
        label={`Previous ${one}`}
        disabled={lines.length === 0}
        onClick={() => onChoose(stepThrough(lines, chosen, -1))}
      >
        <ChevronUp />
      </IconButton>
      <IconButton
        label={`Next ${one}`}
        disabled={lines.length === 0}
        onClick={() => onChoose(stepThrough(lines, chosen, 1))}
      >
        <ChevronDown />
      </IconButton>
    </div>
  );
}
