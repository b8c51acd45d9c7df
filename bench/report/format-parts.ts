import { CLIENTS } from "../crowd";
import { FLEET_REQUESTS } from "../fleet/fleet-requests";
import type { FleetFigures } from "../fleet/measure-fleet";
import { findSteepRuns, type GrowthFigures, LONG_RUN, MOST_GROWTH, SHORT_RUN } from "../growth";
import type { ReplicaFigures, Shares } from "../replicas/measure-replicas";
import type { ScanFigures } from "../scan";
import { LONGEST_WAIT_MS, type StallFigures } from "../stalls/measure-stalls";
import { REQUESTS } from "../workload";
import { atMost, formatMemory, formatNumber, formatTable, formatTiming } from "./tables";

const MOST_RESORTING_SECONDS = 60;
const MOST_GREPS = 15;

export function formatFleet({ timings, resorting }: FleetFigures): string {
  const rows = Object.entries(FLEET_REQUESTS).map(
    ([name, { title, against = "plainBug", most }]) => {
      const ratio = (timings[name]?.median ?? NaN) / (timings[against]?.median ?? NaN);
      return [
        title,
        formatTiming(timings[name]),
        most ? atMost(ratio, most) : formatNumber(ratio, 1),
      ];
    },
  );
  const { failures, seconds, reader, writer } = resorting;
  return [
    formatTable(["With deployments and clusters", "Median / p95, ms", "In bug pages"], rows),
    `Seconds to sort ${formatNumber(failures)} failures again: ${atMost(seconds, MOST_RESORTING_SECONDS)}`,
    `Longest wait meanwhile, ms: a reader's ${atMost(reader, LONGEST_WAIT_MS)}, a writer's ${atMost(writer, LONGEST_WAIT_MS)}`,
  ].join("\n\n");
}

export function formatReplicas({ requests, crowd }: ReplicaFigures): string {
  const toRow = (title: string, { replicas, database }: Shares): string[] => [
    title,
    formatNumber(replicas, 1),
    formatNumber(database, 1),
  ];
  const table = formatTable(
    ["Processor time of a request, ms", "Replica", "PostgreSQL"],
    [
      ...requests.map(([name, shares]) => toRow(REQUESTS[name].title, shares)),
      toRow(`Any of them, from ${CLIENTS} clients`, crowd),
    ],
  );
  return `${table}\n\nTwo replicas gave ${formatNumber(crowd.perSecond)} answers a second, with ${crowd.errors.length} errors.`;
}

export function formatScans(scans: ScanFigures[]): string {
  return formatTable(
    ["Log", "grep", "Scan", "Times grep", "Peak memory"],
    scans.map(({ megabytes, grepSeconds, scanSeconds, peakMegabytes }) => [
      formatMemory(megabytes),
      `${formatNumber(grepSeconds, 2)} s`,
      `${formatNumber(scanSeconds, 2)} s`,
      megabytes === scans.at(-1)?.megabytes
        ? atMost(scanSeconds / grepSeconds, MOST_GREPS)
        : formatNumber(scanSeconds / grepSeconds, 1),
      formatMemory(peakMegabytes),
    ]),
  );
}

export function formatGrowth(figures: GrowthFigures[]): string {
  const [short, long] = [formatNumber(SHORT_RUN), formatNumber(LONG_RUN)];
  const table = formatTable(
    ["Reader", "Runs", `Slowest at ${long} characters`, `Most growth from ${short}`],
    figures.map(({ reader, runs }) => [
      reader,
      formatNumber(runs.length),
      `${formatNumber(Math.max(...runs.map(({ milliseconds }) => milliseconds)))} ms`,
      atMost(Math.max(...runs.map(({ factor }) => factor)), MOST_GROWTH),
    ]),
  );
  const steep = figures.flatMap((one) =>
    findSteepRuns(one).map(({ run, factor }) => `${one.reader}, ${run}: ${formatNumber(factor)}`),
  );
  return [table, ...steep].join("\n");
}

export function formatStalls({ requests, scans }: StallFigures): string {
  const formatWait = (wait: number): string =>
    formatNumber(wait) + (wait > LONGEST_WAIT_MS ? " (MISSED)" : "");
  return [
    formatTable(
      ["Request, ms", "Takes", "A reader waits", "A writer waits"],
      requests.map(({ title, took, reader, writer }) => [
        title,
        formatNumber(took),
        formatWait(reader),
        formatWait(writer),
      ]),
    ),
    formatTable(
      ["Uploaded log, ms", "Alone", "Waits beside four slow uploads"],
      scans.map(({ megabytes, alone, wait }) => [
        formatMemory(megabytes),
        formatNumber(alone),
        formatWait(wait),
      ]),
    ),
  ].join("\n\n");
}
