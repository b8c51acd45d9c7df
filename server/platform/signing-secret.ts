import { randomBytes } from "node:crypto";
import type { Database } from "./database/database";
import { getSettings } from "./settings";

const SECRET_SETTING = "signingSecret";

/** FIXLINE_SECRET, or else one made at first use. That is kept in the database, for every replica. */
export async function loadSigningSecret(db: Database): Promise<string> {
  const { secret } = getSettings();
  if (secret) return secret;
  const where = { key: SECRET_SETTING };
  const { value } = await db.write(
    async (tx) =>
      (await tx.setting.findUnique({ where })) ??
      tx.setting.create({ data: { ...where, value: randomBytes(32).toString("base64url") } }),
  );
  return value;
}
