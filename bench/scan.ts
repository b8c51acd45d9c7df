import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "@/server/platform/package-root";
import { writeScanLog } from "./scan-log";

const MEGABYTE = 1_000_000;
const RUNS = 3;
const ERROR_PERCENT = 10;
/** Has the command say, as it exits, the most memory that it held. */
const REPORT_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

export interface ScanFigures {
  megabytes: number;
  grepSeconds: number;
  scanSeconds: number;
  peakMegabytes: number;
}

function time(command: string, args: string[]): { seconds: number; stderr: string } {
  const start = performance.now();
  // The output goes to a pipe: grep stops at its first match when it writes to /dev/null.
  const run = spawnSync(command, args, { env: { ...process.env, LC_ALL: "C" }, encoding: "utf8" });
  if (run.status !== 0) throw new Error(`${command} failed: ${run.error?.message ?? run.stderr}`);
  return { seconds: (performance.now() - start) / 1000, stderr: run.stderr };
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

function measure(folder: string, megabytes: number): ScanFigures {
  const log = join(folder, `${megabytes}.log`);
  writeScanLog(log, megabytes * MEGABYTE, ERROR_PERCENT);
  const runs = Array.from({ length: RUNS }, () => ({
    grep: time("grep", ["-ciE", "error|fail", log]),
    scan: time(process.execPath, [
      "--import",
      REPORT_MEMORY,
      packagePath("bin/fixline.js"),
      "signatures",
      log,
    ]),
  }));
  const peaks = runs.map(({ scan }) => Number(scan.stderr.trim().split("\n").at(-1)));
  return {
    megabytes,
    grepSeconds: median(runs.map(({ grep }) => grep.seconds)),
    scanSeconds: median(runs.map(({ scan }) => scan.seconds)),
    peakMegabytes: (Math.max(...peaks) * 1024) / MEGABYTE,
  };
}

/** Times the built `fixline signatures` against grep, in turns, on a log and on one a tenth its size. */
export function benchmarkScan(megabytes = 200): ScanFigures[] {
  const folder = mkdtempSync(join(tmpdir(), "fixline-scan-"));
  try {
    return [megabytes / 10, megabytes].map((size) => measure(folder, size));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function formatScanFigures(figures: ScanFigures[]): string {
  const rows = figures.map(
    ({ megabytes, grepSeconds, scanSeconds, peakMegabytes }) =>
      `| ${megabytes} MB | ${grepSeconds.toFixed(2)} s | ${scanSeconds.toFixed(2)} s | ` +
      `${(scanSeconds / grepSeconds).toFixed(1)} | ${peakMegabytes.toFixed(0)} MB |`,
  );
  return [
    "| log | grep | scan | times grep | peak memory |",
    "| --- | --- | --- | --- | --- |",
    ...rows,
  ].join("\n");
}

if (process.argv[1] === import.meta.filename) console.log(formatScanFigures(benchmarkScan()));
