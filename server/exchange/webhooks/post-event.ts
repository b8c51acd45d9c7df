import type { WebhookAttempt } from "@/contract/webhooks";
import type { ChatKind } from "@/domain/notifications/webhook-events";
import type { Database, Prisma } from "@/server/platform/database/database";
import { postJson } from "@/server/platform/http/post-json";
import { CHATS } from "./chat/all-chats";
import type { Message } from "./chat/message";
import { openSecret } from "./sealed-secrets";
import { signatureHeaders } from "./signing";

const SECRET_LOST = "Its secret cannot be read, since FIXLINE_SECRET has changed. Replace it.";
const ADDRESS_LOST = "Its address cannot be read, since FIXLINE_SECRET has changed. Give it again.";

export interface WebhookEvent extends Record<string, unknown> {
  id: string;
  type: "bug.filed" | "bug.changed" | "failure.new" | "test";
}

/** Makes one attempt, and notes on the webhook how it went. */
export async function postEvent(
  db: Database,
  webhook: Prisma.WebhookModel,
  event: WebhookEvent,
): Promise<WebhookAttempt> {
  const secret = await openSecret(db, webhook.sealedSecret);
  const error = secret === null ? SECRET_LOST : await post(webhook.url, secret, event);
  return noteAttempt(db, webhook, error);
}

/** The same for a chat, whose address is its secret. */
export async function postMessage(
  db: Database,
  webhook: Prisma.WebhookModel,
  kind: ChatKind,
  message: Message,
): Promise<WebhookAttempt> {
  const url = await openSecret(db, webhook.sealedSecret);
  const body = JSON.stringify(CHATS[kind](message));
  const error = url === null ? ADDRESS_LOST : await postJson("The chat", url, {}, body);
  return noteAttempt(db, webhook, error);
}

/** Not if the webhook has meanwhile been given another receiver. */
export async function noteAttempt(
  db: Database,
  { id, url, sealedSecret }: Prisma.WebhookModel,
  error: string | null,
): Promise<WebhookAttempt> {
  const at = new Date();
  await db.webhook.updateMany({
    where: { id, url, sealedSecret },
    data: { lastAttemptAt: at, lastError: error },
  });
  return { at: at.toISOString(), error };
}

/** Says why it failed, or null. */
export function post(
  url: string,
  secret: string,
  event: WebhookEvent,
  timeoutMs?: number,
): Promise<string | null> {
  const body = JSON.stringify(event);
  return postJson("The receiver", url, signatureHeaders(secret, event.id, body), body, timeoutMs);
}
