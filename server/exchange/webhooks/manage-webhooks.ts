import { randomUUID } from "node:crypto";
import type {
  NewWebhook,
  Webhook,
  WebhookAttempt,
  WebhookEdit,
  WebhookWithSecret,
} from "@/contract/webhooks";
import { notFound, refused } from "@/domain/errors";
import { WEBHOOK_EVENTS } from "@/domain/notifications/webhook-events";
import { requireAdmin } from "@/domain/permissions/permissions";
import { type Context, inTransaction, type ReadContext } from "@/server/platform/context";
import type { Prisma } from "@/server/platform/database/database";
import { writeTest } from "./chat/write-news";
import { checkChoices } from "./check-choices";
import { postEvent, postMessage } from "./post-event";
import { createSecret, sealAddress } from "./sealed-secrets";

const ACTION = "manage webhooks";
const UNTRIED = { lastAttemptAt: null, lastError: null };

export async function listWebhooks({ db, actor }: ReadContext): Promise<Webhook[]> {
  requireAdmin(actor, ACTION);
  return (await db.webhook.findMany({ orderBy: { id: "asc" } })).map(presentWebhook);
}

export async function createWebhook(
  { db, actor }: Context,
  { kind = "json", name, url, ...choices }: NewWebhook,
): Promise<WebhookWithSecret> {
  requireAdmin(actor, ACTION);
  const { secret, ...receiver } =
    kind === "json"
      ? { url: new URL(url).href, ...(await createSecret(db)) }
      : { secret: null, ...(await sealAddress(db, url)) };
  const data = { ...(await checkChoices(db, kind, choices)), ...receiver, kind, name };
  return { ...presentWebhook(await db.write((tx) => tx.webhook.create({ data }))), secret };
}

export async function editWebhook(
  context: Context,
  { id, kind, name, url, ...choices }: WebhookEdit,
): Promise<Webhook> {
  const { db } = context;
  const current = await findWebhook(context, id);
  if (kind && kind !== current.kind) {
    throw refused("KIND_IS_FIXED", "A webhook keeps its kind. Add another in its place.");
  }
  const href = new URL(url ?? current.url).href;
  const isMoved = href !== current.url;
  const receiver =
    isMoved && (current.kind === "json" ? { url: href } : await sealAddress(db, href));
  const chosen = await checkChoices(db, current.kind, choices);
  // The last result says nothing about another receiver, nor about a search that is mended.
  const isAnew = isMoved || (chosen.query !== undefined && chosen.query !== current.query);
  const data = { ...chosen, ...receiver, ...(isAnew && UNTRIED), name };
  await db.webhook.updateMany({ where: { id }, data });
  return presentWebhook(await findWebhook(context, id));
}

export async function replaceSecret(context: Context, id: number): Promise<WebhookWithSecret> {
  requireAdmin(context.actor, ACTION);
  const { secret, sealedSecret } = await createSecret(context.db);
  return inTransaction(context, async (inner) => {
    const webhook = await findWebhook(inner, id);
    if (webhook.kind !== "json") {
      throw refused("NO_SECRET", "A chat's address is its secret. Give the webhook a new address.");
    }
    await inner.db.webhook.updateMany({ where: { id }, data: { sealedSecret } });
    return { ...presentWebhook(webhook), secret };
  });
}

/** Sent at once and not retried, since the admin is waiting for the result. */
export async function testWebhook(context: Context, id: number): Promise<WebhookAttempt> {
  const webhook = await findWebhook(context, id);
  const { kind, name } = webhook;
  if (kind !== "json") return postMessage(context.db, webhook, kind, writeTest(name));
  const at = new Date().toISOString();
  return postEvent(context.db, webhook, { id: `test-${randomUUID()}`, type: "test", at });
}

export function removeWebhook(context: Context, id: number): Promise<{ id: number }> {
  return inTransaction(context, async (inner) => {
    await findWebhook(inner, id);
    await inner.db.webhook.deleteMany({ where: { id } });
    return { id };
  });
}

async function findWebhook({ db, actor }: ReadContext, id: number): Promise<Prisma.WebhookModel> {
  requireAdmin(actor, ACTION);
  const webhook = await db.webhook.findUnique({ where: { id } });
  if (!webhook) throw notFound(`Webhook ${id}`);
  return webhook;
}

function presentWebhook(row: Prisma.WebhookModel): Webhook {
  const { id, kind, name, url, query, active, includeConfidential, lastAttemptAt, lastError } = row;
  const names = row.events?.split(",");
  const events = names ? WEBHOOK_EVENTS.filter((event) => names.includes(event)) : null;
  const lastAttempt = lastAttemptAt && { at: lastAttemptAt.toISOString(), error: lastError };
  return { id, kind, name, url, events, query, active, includeConfidential, lastAttempt };
}
