import { requireAdmin } from "@/domain/permissions/permissions";
import type { Context } from "@/server/platform/context";
import type { Reader } from "@/server/platform/database/database";

const key = "public-reading";

/** Whether people who have not signed in may read what a reporter may. */
export async function isPublicReadingOn(db: Reader): Promise<boolean> {
  return (await db.setting.findUnique({ where: { key } }))?.value === "on";
}

export async function setPublicReading({ db, actor }: Context, on: boolean): Promise<void> {
  requireAdmin(actor, "change who may read");
  const value = on ? "on" : "off";
  await db.write((tx) =>
    tx.setting.upsert({ where: { key }, create: { key, value }, update: { value } }),
  );
}
