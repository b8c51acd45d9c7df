import { existsSync, readFileSync } from "node:fs";
import pg from "pg";

const MS_PER_TICK = 10;

/** The fields of Linux's /proc/PID/stat, from the third on. The second is a name with spaces. */
function readStat(pid: number | string | undefined): number[] {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  return stat
    .slice(stat.lastIndexOf(")") + 2)
    .split(" ")
    .map(Number);
}

/** What a process and its children have used so far, the ended ones too, in milliseconds. */
export function readProcessorTime(pid: number | undefined): number {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return [pid, ...children]
    .flatMap((one) => (existsSync(`/proc/${one}`) ? readStat(one).slice(11, 15) : []))
    .reduce((sum, ticks) => sum + ticks * MS_PER_TICK, 0);
}

/** The process that starts all others of a PostgreSQL server on this machine. */
export async function findPostmaster(server: string): Promise<number | undefined> {
  const client = new pg.Client(server);
  await client.connect();
  try {
    const { rows } = await client.query<{ pid: number }>("SELECT pg_backend_pid() AS pid");
    const name = `/proc/${rows[0]?.pid}/comm`;
    if (!existsSync(name) || readFileSync(name, "utf8") !== "postgres\n")
      throw new Error("The part “replicas” needs PostgreSQL to run on this machine, under Linux.");
    return readStat(rows[0]?.pid)[1];
  } finally {
    await client.end();
  }
}
