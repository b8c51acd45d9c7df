import { execFileSync } from "node:child_process";

/** What a piece of work took, from its start to its end. */
export interface Cost {
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

export interface Usage {
  residentMegabytes: number;
  cpuSeconds: number;
}

/** What a running process holds now, and the processor time that it has used so far. */
export function readUsage(pid: number | undefined): Usage {
  const output = execFileSync("ps", ["-o", "rss=,time=", "-p", String(pid)], { encoding: "utf8" });
  const [kibibytes, time = ""] = output.trim().split(/\s+/);
  return {
    residentMegabytes: toMegabytes(Number(kibibytes)),
    cpuSeconds: time.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0),
  };
}

export function toMegabytes(kibibytes: number): number {
  return (kibibytes * 1024) / 1_000_000;
}
