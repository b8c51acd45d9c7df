import { resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";

const PARTS = [
  "requests",
  "crowd",
  "browser",
  "fleet",
  "replicas",
  "scan",
  "growth",
  "stalls",
] as const;

export interface Options {
  sizes: number[];
  parts: (typeof PARTS)[number][];
  samples: number;
  seconds: number;
  postgres?: string;
  gitea?: string;
  keep?: string;
  json?: string;
}

export function readOptions(): Options {
  const toPath = (path: string): string => resolve(path);
  return new Command("npm run bench --")
    .option("--sizes <bugs>", "the sizes of the corpus, with commas", toSizes, [10_000, 100_000])
    .addOption(new Option("--parts <parts...>", "what to measure").choices(PARTS).default(PARTS))
    .option("--samples <count>", "how often each request is timed", toCount, 100)
    .option("--seconds <count>", "how long the crowd of clients runs", toCount, 60)
    .option("--postgres <url>", "use this server, where the user may create databases")
    .option("--gitea <executable>", "compare with this Gitea, at the largest size", toPath)
    .option("--keep <folder>", "keep the loaded data here, and reuse what is there", toPath)
    .option("--json <file>", "write the ratios to Gitea and to grep here", toPath)
    .parse()
    .opts<Options>();
}

function toCount(text: string): number {
  if (!/^[1-9]\d{0,6}$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}

function toSizes(text: string): number[] {
  return text
    .split(",")
    .map(toCount)
    .sort((one, other) => one - other);
}
