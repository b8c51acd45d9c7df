import { randomBytes } from "node:crypto";
import { seal, unseal } from "@/server/access/credentials/seal";
import type { Database } from "@/server/platform/database/database";
import { loadSigningSecret } from "@/server/platform/signing-secret";
import { SECRET_PREFIX } from "./signing";

export async function createSecret(
  db: Database,
): Promise<{ secret: string; sealedSecret: string }> {
  const secret = SECRET_PREFIX + randomBytes(32).toString("base64");
  return { secret, sealedSecret: seal(secret, await loadSigningSecret(db)) };
}

/** Whoever has a chat's address can post there, so only its origin is kept in the clear. */
export async function sealAddress(
  db: Database,
  address: string,
): Promise<{ url: string; sealedSecret: string }> {
  const { origin, href } = new URL(address);
  return { url: `${origin}/`, sealedSecret: seal(href, await loadSigningSecret(db)) };
}

/** Null if the installation's secret is no longer the one that sealed it. */
export async function openSecret(db: Database, sealedSecret: string): Promise<string | null> {
  const signingSecret = await loadSigningSecret(db);
  try {
    return unseal(sealedSecret, signingSecret);
  } catch {
    return null;
  }
}
