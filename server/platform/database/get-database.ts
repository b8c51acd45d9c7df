import type { Database } from "./database";

// Next bundles a module more than once, so the process's one client lives on globalThis.
const shared = globalThis as { fixlineDatabase?: Database };

/** Makes an opened database the one that pages and routes use. */
export function shareDatabase(database: Database): void {
  shared.fixlineDatabase = database;
}

export function getDatabase(): Database {
  if (!shared.fixlineDatabase) throw new Error("No database is open. Start with `fixline serve`.");
  return shared.fixlineDatabase;
}
