import type { ReactNode } from "react";
import { formatCount, formatDate, formatNumber } from "@/components/ui/format";
import type { SightingChart, Tally } from "@/contract/sightings";

const MOST_DAILY_BARS = 90;

interface Bar {
  label: string;
  sightings: number;
}

/** A bar for each day, or for each week of a long period. */
function toBars(days: SightingChart["days"]): Bar[] {
  const span = days.length > MOST_DAILY_BARS ? 7 : 1;
  return days.flatMap(({ date }, place) => {
    if (place % span !== 0) return [];
    const sightings = days.slice(place, place + span).reduce((sum, day) => sum + day.sightings, 0);
    return { label: `${span > 1 ? "Week of " : ""}${formatDate(date)}`, sightings };
  });
}

function describeBar({ label, sightings }: Bar): string {
  return `${label}: ${formatCount(sightings, "sighting")}`;
}

export function DayChart({ days }: { days: SightingChart["days"] }): ReactNode {
  const bars = toBars(days);
  const peak = Math.max(1, ...bars.map(({ sightings }) => sightings));
  const spoken = bars.filter(({ sightings }) => sightings > 0).map(describeBar);
  return (
    <div className="text-muted grid grid-cols-[auto_1fr] gap-x-2 gap-y-1 p-4 text-xs">
      <div aria-hidden className="-my-2 flex flex-col justify-between text-right tabular-nums">
        <span>{formatNumber(peak)}</span>
        <span>0</span>
      </div>
      <div
        role="img"
        aria-label={`Sightings over time. ${spoken.join(". ")}`}
        className="border-b-line-strong flex h-28 border-y sm:gap-px"
      >
        {bars.map((bar) => (
          <div
            key={bar.label}
            title={describeBar(bar)}
            className="hover:bg-hover flex flex-1 items-end justify-center"
          >
            {bar.sightings > 0 && (
              <div
                className="bg-accent min-h-0.5 w-full max-w-8 rounded-t-xs"
                style={{ height: `${(100 * bar.sightings) / peak}%` }}
              />
            )}
          </div>
        ))}
      </div>
      <div aria-hidden className="col-start-2 flex justify-between">
        <span>{bars[0]?.label}</span>
        <span>Today</span>
      </div>
    </div>
  );
}

interface TallyBarsProps {
  title: string;
  tally: Tally;
  total: number;
}

export function TallyBars({ title, tally, total }: TallyBarsProps): ReactNode {
  const others = tally.reduce((rest, { sightings }) => rest - sightings, total);
  const rows = others > 0 ? [...tally, { name: "Others", sightings: others }] : tally;
  return (
    <div className="min-w-0">
      <h3 className="text-muted mb-1.5 text-xs font-medium">{title}</h3>
      <ul aria-label={title} className="flex flex-col gap-1">
        {rows.map(({ name, sightings }, place) => (
          <li key={place} className="relative isolate flex h-6 items-center gap-3 px-2">
            <span
              className="bg-accent-soft absolute inset-y-0 left-0 -z-1 rounded"
              style={{ width: `${(100 * sightings) / total}%` }}
            />
            <span className="truncate">{name ?? "Not given"}</span>
            <span className="ml-auto tabular-nums">{formatNumber(sightings)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
