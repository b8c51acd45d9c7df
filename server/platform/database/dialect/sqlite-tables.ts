import type Sqlite from "better-sqlite3";
import { Prisma } from "../generated/sqlite/client";

interface Column {
  name: string;
  /** As SQLite's migrations declare it: TEXT, INTEGER, DATETIME, BOOLEAN, JSONB, BLOB… */
  type: string;
}

export interface Table {
  name: Prisma.ModelName;
  columns: Column[];
}

/** The table of every model, each after those that it refers to. */
export function describeTables(file: Sqlite.Database): Table[] {
  const columnsOf = file.prepare<[string], Column>("SELECT name, type FROM pragma_table_info(?)");
  const parentsOf = file
    .prepare<[string], Prisma.ModelName>('SELECT "table" FROM pragma_foreign_key_list(?)')
    .pluck();
  const seen = new Set<string>();

  function withParents(name: Prisma.ModelName): Table[] {
    if (seen.has(name)) return [];
    seen.add(name);
    return [...parentsOf.all(name).flatMap(withParents), { name, columns: columnsOf.all(name) }];
  }
  return Object.values(Prisma.ModelName).flatMap(withParents);
}
