import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Cost, readUsage } from "../usage";
import { fillTables } from "./fill-tables";
import {
  configureGitea,
  GITEA_URL,
  type GiteaInstallation,
  runGitea,
  startGitea,
} from "./gitea-process";

export const GITEA_USER = { name: "bench", password: "only-for-the-benchmark" };
export const GITEA_REPOSITORY = `${GITEA_USER.name}/bugs`;

const IDLE_SECONDS = 30;
const MOST_SECONDS = 2 * 3600;

/** Sets up a new Gitea, fills its tables, and has it index them. The clock covers the last two. */
export async function loadGitea(installation: GiteaInstallation, size: number): Promise<Cost> {
  await setUp(installation);
  const start = performance.now();
  fillTables(join(installation.folder, "gitea.db"), size);
  configureGitea(installation, "bleve");
  // As it ships, a third of its indexing goes to collecting garbage. This is in Gitea's favour.
  const gitea = await startGitea(installation, { GOGC: "800" });
  try {
    const { idleSince, ...usage } = await watchUntilIdle(gitea.pid);
    return { seconds: (idleSince - start) / 1000, ...usage };
  } finally {
    await gitea.stop();
  }
}

async function setUp(installation: GiteaInstallation): Promise<void> {
  const { name, password } = GITEA_USER;
  // Gitea fills its index only when it first creates it, so that must wait for the issues.
  configureGitea(installation, "db");
  runGitea(installation, ["migrate"]);
  runGitea(installation, [
    ...["admin", "user", "create", "--username", name, "--password", password],
    ...["--email", "bench@example.com", "--must-change-password=false"],
  ]);
  const gitea = await startGitea(installation);
  try {
    const response = await fetch(`${GITEA_URL}/api/v1/user/repos`, {
      method: "POST",
      headers: {
        authorization: `Basic ${btoa(`${name}:${password}`)}`,
        "content-type": "application/json",
      },
      body: JSON.stringify({ name: "bugs", private: true }),
    });
    if (!response.ok) throw new Error(`Gitea made no repository: ${await response.text()}`);
  } finally {
    await gitea.stop();
  }
}

/** Gitea does not say when its index is complete, but it then stops using the processor. */
async function watchUntilIdle(pid: number | undefined) {
  const watched = { idleSince: performance.now(), cpuSeconds: 0, peakMegabytes: 0 };
  for (let second = 0; second < MOST_SECONDS; second += 2) {
    await sleep(2000);
    const { cpuSeconds, residentMegabytes } = readUsage(pid);
    if (cpuSeconds > watched.cpuSeconds) watched.idleSince = performance.now();
    watched.cpuSeconds = cpuSeconds;
    watched.peakMegabytes = Math.max(watched.peakMegabytes, residentMegabytes);
    if (performance.now() - watched.idleSince > IDLE_SECONDS * 1000) return watched;
  }
  throw new Error("Gitea was still indexing after two hours.");
}
