import pg from "pg";

/** The URL of the benchmark's own database for this size, on the server that `server` names. */
export function databaseUrl(server: string, size: number): string {
  return Object.assign(new URL(server), { pathname: databaseName(size) }).href;
}

export async function createDatabase(server: string, size: number): Promise<void> {
  await dropDatabase(server, size);
  await administer(server, `CREATE DATABASE ${databaseName(size)}`);
}

export async function dropDatabase(server: string, size: number): Promise<void> {
  await administer(server, `DROP DATABASE IF EXISTS ${databaseName(size)} WITH (FORCE)`);
}

function databaseName(size: number): string {
  return `fixline_bench_${size}`;
}

async function administer(server: string, statement: string): Promise<void> {
  const client = new pg.Client(server);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
