import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import type * as SchemaEngineModule from "@prisma/schema-engine-wasm";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";

interface Bindings {
  SchemaEngine: typeof SchemaEngineModule.SchemaEngine;
  __wbg_set_wasm(exports: WebAssembly.Exports): void;
}

// The WebAssembly engine is used because the native one has to be downloaded.
function loadEngine(): Bindings {
  const folder = dirname(createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm"));
  const code = new WebAssembly.Module(readFileSync(join(folder, "schema_engine_bg.wasm")));
  const imports = { "./schema_engine_bg.js": bindings } as unknown as WebAssembly.Imports;
  const loaded = bindings as unknown as Bindings;
  loaded.__wbg_set_wasm(new WebAssembly.Instance(code, imports).exports);
  return loaded;
}

const { SchemaEngine } = loadEngine();

function asTarget(schema: string | null): SchemaEngineModule.DiffTarget {
  if (schema === null) return { tag: "empty" };
  return { tag: "schemaDatamodel", files: [{ path: "schema.prisma", content: schema }] };
}

/** The SQL that leads from one schema (or none) to another; empty if they describe the same tables. */
export async function diffSchemas(from: string | null, to: string): Promise<string> {
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaBetterSqlite3({ url: ":memory:" }));
  const engine = await SchemaEngine.new({ datamodels: [["schema.prisma", to]] }, () => {}, adapter);
  const { stdout } = await engine.diff({
    from: asTarget(from),
    to: asTarget(to),
    script: true,
    exitCode: false,
    filters: { externalTables: [], externalEnums: [] },
  });
  const statements = (stdout ?? "").replace(/^--.*\n?/gm, "").replace(/^CREATE SCHEMA .*\n/m, "");
  // Tables go in the connection's own schema, whatever it is called.
  return statements.replaceAll('"public".', "").trim();
}
