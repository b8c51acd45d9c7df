import type { Forge, ForgeToken, ForgeWithSecret, NewForge } from "@/contract/forges";
import { malformed } from "@/domain/errors";
import { requireAdmin } from "@/domain/permissions/permissions";
import { seal } from "@/server/access/credentials/seal";
import { createSecret } from "@/server/exchange/webhooks/sealed-secrets";
import { type Context, inTransaction } from "@/server/platform/context";
import type { Prisma } from "@/server/platform/database/database";
import { loadSigningSecret } from "@/server/platform/signing-secret";
import { findProduct } from "@/server/tracking/products/find-by-name";
import { findForge, MANAGING } from "./find-forge";
import { queueStatus } from "./post-status";

/** With a new token, so many of the latest open changes get their status without waiting for an event. */
const CHANGES_CAUGHT_UP = 50;

/** `origin` is the site's public address. */
export async function createForge(
  context: Context,
  { kind, name, product }: NewForge,
  origin: string,
): Promise<ForgeWithSecret> {
  requireAdmin(context.actor, MANAGING);
  const { secret, sealedSecret } = await createSecret(context.db);
  return inTransaction(context, async (inner) => {
    const { id: productId } = await findProduct(inner.db, product);
    const { id } = await inner.db.forge.create({ data: { kind, name, productId, sealedSecret } });
    return withSecret(await findForge(inner, id), secret, origin);
  });
}

export async function replaceSecret(
  context: Context,
  id: number,
  origin: string,
): Promise<ForgeWithSecret> {
  requireAdmin(context.actor, MANAGING);
  const { secret, sealedSecret } = await createSecret(context.db);
  const forge = await updateForge(context, id, { sealedSecret, refusedAt: null });
  return withSecret(forge, secret, origin);
}

function withSecret(forge: Forge, secret: string, origin: string): ForgeWithSecret {
  const query = forge.kind === "gerrit" ? `?secret=${encodeURIComponent(secret)}` : "";
  const hookPath = forge.hookPath + query;
  return { ...forge, secret, hookPath, hookUrl: origin + hookPath };
}

/** The address comes only with a token, so that no kept token can be sent to another host. */
export async function setToken(context: Context, { id, url, token }: ForgeToken): Promise<Forge> {
  const { kind } = await findForge(context, id);
  if (kind === "gerrit" && !token.includes(":")) {
    const message = "must be the user, a colon and the HTTP password";
    throw malformed(`token: ${message}`, { issues: [{ field: "token", message }] });
  }
  const forge = await updateForge(context, id, {
    url: new URL(url).href.replace(/(?<!\/)\/+$/, ""),
    sealedToken: seal(token, await loadSigningSecret(context.db)),
    lastPostAt: null,
    lastError: null,
  });
  await context.db.write(async (tx) => {
    const changes = await tx.codeChange.findMany({
      where: { forgeId: id, state: "open", names: { not: "" } },
      orderBy: { updatedAt: "desc" },
      take: CHANGES_CAUGHT_UP,
    });
    for (const change of changes) await queueStatus(tx, change.id);
  });
  return forge;
}

export function removeToken(context: Context, id: number): Promise<Forge> {
  const data = { url: null, sealedToken: null, lastPostAt: null, lastError: null };
  return updateForge(context, id, data);
}

export function updateForge(
  context: Context,
  id: number,
  data: Prisma.ForgeUpdateManyMutationInput,
): Promise<Forge> {
  return inTransaction(context, async (inner) => {
    requireAdmin(inner.actor, MANAGING);
    await inner.db.forge.updateMany({ where: { id }, data });
    return findForge(inner, id);
  });
}

export function removeForge(context: Context, id: number): Promise<{ id: number }> {
  return inTransaction(context, async (inner) => {
    await findForge(inner, id);
    await inner.db.forge.deleteMany({ where: { id } });
    return { id };
  });
}
