import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { createDatabase, databaseUrl, dropDatabase } from "./fixline/postgres";
import { measureFleet } from "./fleet/measure-fleet";
import { benchmarkGrowth, findSteepRuns } from "./growth";
import { measureSize, type SizeFigures } from "./measure-size";
import { type Options, readOptions } from "./options";
import { listRatios } from "./ratios";
import { measureReplicas } from "./replicas/measure-replicas";
import {
  formatFleet,
  formatGrowth,
  formatReplicas,
  formatScans,
  formatStalls,
} from "./report/format-parts";
import {
  formatComparison,
  formatCrowds,
  formatImports,
  formatRequests,
  formatVisits,
} from "./report/format-server";
import { benchmarkScan, type ScanFigures } from "./scan";
import { findLongestWait, LONGEST_WAIT_MS, measureStalls } from "./stalls/measure-stalls";

function print(section: string): void {
  console.log(`${section}\n`);
}

/** Resolves with the figures of the largest size. */
async function reportServer(folder: string, options: Options): Promise<SizeFigures | undefined> {
  const sizes: SizeFigures[] = [];
  for (const size of options.sizes) sizes.push(await measureSize(folder, size, options));
  if (options.parts.includes("requests")) print(formatRequests(sizes));
  print(formatImports(sizes));
  for (const { fixline, gitea, wholeCrowd } of sizes) {
    if (gitea) print(formatComparison(fixline, gitea));
    if (fixline.visits) print(formatVisits(fixline.visits, gitea?.visits));
    if (!fixline.crowd || !wholeCrowd) continue;
    print(formatCrowds({ shared: fixline.crowd, whole: wholeCrowd, gitea: gitea?.crowd }));
    if (fixline.crowd.errors.length + wholeCrowd.errors.length > 0) process.exitCode = 1;
  }
  return sizes.at(-1);
}

async function reportScans(folder: string): Promise<ScanFigures | undefined> {
  const scans = [await benchmarkScan(folder, 20), await benchmarkScan(folder, 200)];
  print(formatScans(scans));
  return scans.at(-1);
}

function reportGrowth(): void {
  const figures = benchmarkGrowth();
  print(formatGrowth(figures));
  if (figures.some((reader) => findSteepRuns(reader).length > 0)) process.exitCode = 1;
}

async function reportStalls(folder: string, { postgres }: Options): Promise<void> {
  const dataFolder = mkdtempSync(join(folder, "stalls-"));
  if (postgres) await createDatabase(postgres, "stalls");
  try {
    const url = postgres && databaseUrl(postgres, "stalls");
    const figures = await measureStalls({ dataFolder, url });
    print(formatStalls(figures));
    if (findLongestWait(figures) > LONGEST_WAIT_MS) process.exitCode = 1;
  } finally {
    rmSync(dataFolder, { recursive: true });
    if (postgres) await dropDatabase(postgres, "stalls");
  }
}

function makeScratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "fixline-bench-"));
  // Gitea may run as another user.
  chmodSync(folder, 0o711);
  return folder;
}

const options = readOptions();
const { parts, sizes, postgres, keep, json } = options;
const folder = keep ?? makeScratchFolder();
mkdirSync(folder, { recursive: true });
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
print(`${postgres ? "PostgreSQL" : "SQLite"}, Node ${process.versions.node}, ${machine}`);
try {
  const needsServer = parts.some((part) => ["requests", "crowd", "browser"].includes(part));
  const largest = needsServer ? await reportServer(folder, options) : undefined;
  if (parts.includes("fleet")) print(formatFleet(await measureFleet(folder, options)));
  if (postgres && parts.includes("replicas"))
    print(formatReplicas(await measureReplicas(folder, { ...options, postgres })));
  const scan = parts.includes("scan") ? await reportScans(folder) : undefined;
  if (json) writeFileSync(json, `${JSON.stringify({ ratios: listRatios(largest, scan) })}\n`);
  if (parts.includes("growth")) reportGrowth();
  if (parts.includes("stalls")) await reportStalls(folder, options);
} finally {
  if (!keep) rmSync(folder, { recursive: true, force: true });
  if (!keep && postgres) {
    for (const size of sizes) await dropDatabase(postgres, size);
    await dropDatabase(postgres, `fleet_${Math.max(...sizes)}`);
  }
}
