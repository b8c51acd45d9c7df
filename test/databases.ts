import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, describe } from "vitest";
import type { Database, DatabaseLocation, Engine } from "@/server/platform/database/database";
import { openDatabase } from "@/server/platform/database/open-database";

/** A URL that may create databases. Without it, the PostgreSQL half of each suite is skipped. */
const POSTGRES = process.env.FIXLINE_TEST_POSTGRES;

export interface ScratchLocation extends DatabaseLocation {
  remove(): Promise<void>;
}

async function administer(statement: string) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty place for a database, not yet migrated. */
export async function scratchLocation(engine: Engine): Promise<ScratchLocation> {
  const dataFolder = mkdtempSync(join(tmpdir(), "fixline-test-"));
  const removeFolder = () => rmSync(dataFolder, { recursive: true, force: true });
  if (engine === "sqlite") return { dataFolder, remove: async () => removeFolder() };
  const name = `fixline_test_${randomUUID().replaceAll("-", "")}`;
  await administer(`CREATE DATABASE ${name}`);
  return {
    dataFolder,
    url: Object.assign(new URL(POSTGRES ?? ""), { pathname: name }).href,
    async remove() {
      removeFolder();
      await administer(`DROP DATABASE ${name} WITH (FORCE)`);
    },
  };
}

export function describeEachEngine(name: string, suite: (engine: Engine) => void) {
  describe(`${name} (sqlite)`, () => suite("sqlite"));
  describe.skipIf(!POSTGRES)(`${name} (postgresql)`, () => suite("postgresql"));
}

/** A migrated database that the tests of the enclosing suite share. */
export function scratchDatabase(engine: Engine) {
  const scratch = {} as { db: Database; location: ScratchLocation };
  beforeAll(async () => {
    scratch.location = await scratchLocation(engine);
    scratch.db = await openDatabase(scratch.location);
  }, 120_000);
  afterAll(async () => {
    await scratch.db.close();
    await scratch.location.remove();
  }, 120_000);
  return scratch;
}
