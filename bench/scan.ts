import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { writeScanLog } from "./scan-log";
import { percentile } from "./statistics";
import { timeFixline } from "./time-command";
import type { Cost } from "./usage";

const MEGABYTE = 1_000_000;
const RUNS = 3;
const ERROR_PERCENT = 10;

export interface ScanFigures {
  megabytes: number;
  grepSeconds: number;
  scanSeconds: number;
  peakMegabytes: number;
}

/** Times the built `fixline signatures` against grep, in turns, on a log written in `folder`. */
export async function benchmarkScan(folder: string, megabytes: number): Promise<ScanFigures> {
  const log = join(folder, "scan.log");
  writeScanLog(log, megabytes * MEGABYTE, ERROR_PERCENT);
  const greps: number[] = [];
  const scans: Cost[] = [];
  for (let run = 0; run < RUNS; run++) {
    greps.push(timeGrep(log));
    scans.push(await timeFixline({ dataFolder: folder }, ["signatures", log]));
  }
  rmSync(log);
  return {
    megabytes,
    grepSeconds: percentile(greps, 0.5),
    scanSeconds: percentile(
      scans.map(({ seconds }) => seconds),
      0.5,
    ),
    peakMegabytes: Math.max(...scans.map(({ peakMegabytes }) => peakMegabytes)),
  };
}

function timeGrep(log: string): number {
  const start = performance.now();
  // The output goes to a pipe: grep stops at its first match when it writes to /dev/null.
  execFileSync("grep", ["-ciE", "error|fail", log], { env: { ...process.env, LC_ALL: "C" } });
  return (performance.now() - start) / 1000;
}
