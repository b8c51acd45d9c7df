import { randomBytes } from "node:crypto";
import type { Database } from "@/server/platform/database/database";
import { insertRows } from "@/server/platform/database/dialect/insert-rows";

const key = "exportOrigin";

/** The name of this installation as a tracker, which keeps its bug 1 apart from another's. */
export async function loadOrigin(db: Database): Promise<string> {
  const found = await db.setting.findUnique({ where: { key } });
  if (found) return found.value;
  await db.write((tx) =>
    insertRows(tx, "Setting", [{ key, value: `fixline-${randomBytes(4).toString("hex")}` }]),
  );
  return loadOrigin(db);
}

/** An imported bug keeps its first source, so that a newer export from there still finds it. */
export function identify(
  { id, source }: { id: number; source: { tracker: string; sourceId: string } | null },
  origin: string,
): { tracker: string; id: string } {
  return source
    ? { tracker: source.tracker, id: source.sourceId }
    : { tracker: origin, id: String(id) };
}
