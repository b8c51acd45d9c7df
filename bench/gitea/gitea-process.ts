import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LIST_ROWS } from "../workload";

const PORT = 4390;
const NOBODY = 65534;
const START_SECONDS = 120;

export const GITEA_URL = `http://127.0.0.1:${PORT}`;

export interface GiteaInstallation {
  executable: string;
  folder: string;
}

export interface GiteaProcess {
  pid: number | undefined;
  stop(): Promise<void>;
}

/** Gitea refuses to run as root. */
const account = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;

/** Loopback only, with everything off that would call out or work in the background. */
export function configureGitea({ folder }: GiteaInstallation, indexer: "db" | "bleve"): void {
  const sections = {
    server: {
      HTTP_ADDR: "127.0.0.1",
      HTTP_PORT: PORT,
      ROOT_URL: GITEA_URL,
      OFFLINE_MODE: true,
      DISABLE_SSH: true,
    },
    database: { DB_TYPE: "sqlite3", PATH: join(folder, "gitea.db"), SQLITE_JOURNAL_MODE: "WAL" },
    indexer: { ISSUE_INDEXER_TYPE: indexer },
    security: { INSTALL_LOCK: true },
    cron: { ENABLED: false },
    "cron.update_checker": { ENABLED: false },
    mailer: { ENABLED: false },
    picture: { DISABLE_GRAVATAR: true, ENABLE_FEDERATED_AVATAR: false },
    actions: { ENABLED: false },
    mirror: { ENABLED: false },
    log: { MODE: "file", LEVEL: "Warn" },
    ui: { ISSUE_PAGING_NUM: LIST_ROWS },
  };
  const lines = Object.entries(sections).flatMap(([section, settings]) => [
    `[${section}]`,
    ...Object.entries(settings).map(([name, value]) => `${name} = ${value}`),
  ]);
  const file = join(folder, "app.ini");
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, lines.join("\n"));
  if (account) for (const path of [folder, file]) chownSync(path, account.uid, account.gid);
}

export function runGitea(installation: GiteaInstallation, args: string[]): string {
  const { words, options } = describeCommand(installation, args);
  return execFileSync(installation.executable, words, { ...options, encoding: "utf8" });
}

export async function startGitea(
  installation: GiteaInstallation,
  settings: Record<string, string> = {},
): Promise<GiteaProcess> {
  const { words, options } = describeCommand(installation, ["web"]);
  const env = { ...options.env, ...settings };
  const child = spawn(installation.executable, words, { ...options, env, stdio: "ignore" });
  const closed = once(child, "close");
  async function stop(): Promise<void> {
    child.kill();
    await closed;
  }
  for (let second = 0; second < START_SECONDS && child.exitCode === null; second++) {
    await sleep(1000);
    const health = await fetch(`${GITEA_URL}/api/healthz`).catch(() => undefined);
    if (health?.ok && child.exitCode === null) return { pid: child.pid, stop };
  }
  await stop();
  throw new Error(`Gitea did not start at ${GITEA_URL}. Its log is in ${installation.folder}/log.`);
}

function describeCommand({ folder }: GiteaInstallation, args: string[]) {
  return {
    words: ["--work-path", folder, "--config", join(folder, "app.ini"), ...args],
    options: {
      ...account,
      cwd: folder,
      env: { NODE_ENV: "production", PATH: process.env.PATH, HOME: folder, USER: "bench" } as const,
    },
  };
}
