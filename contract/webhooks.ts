import { z } from "zod";
import { api, byId, id, listOf, name, timestamp, webAddress } from "./common";

const attempt = z.object({
  at: timestamp,
  error: z.string().nullable().describe("Null if the receiver answered with a 2xx status."),
});
export type WebhookAttempt = z.infer<typeof attempt>;

const webhook = z.object({
  id: z.number(),
  name: z.string(),
  url: z.string(),
  active: z.boolean(),
  includeConfidential: z.boolean(),
  lastAttempt: attempt.nullable(),
});
export type Webhook = z.infer<typeof webhook>;

const webhookWithSecret = webhook.extend({ secret: z.string().describe("Not shown again.") });
export type WebhookWithSecret = z.infer<typeof webhookWithSecret>;

const newWebhook = z.object({
  name,
  url: webAddress.refine(
    (url) => !/^[^/]*\/\/[^/?#]*@/.test(url),
    "must hold no user or password: the receiver knows Fixline by its signature",
  ),
  active: z.boolean().optional(),
  includeConfidential: z
    .boolean()
    .optional()
    .describe("Also send confidential bugs and private comments. Off unless given."),
});
export type NewWebhook = z.infer<typeof newWebhook>;

const webhookEdit = newWebhook.partial().extend({ id });
export type WebhookEdit = z.infer<typeof webhookEdit>;

const tags = ["Webhooks"];

export const webhooksContract = {
  list: api
    .route({ method: "GET", path: "/webhooks", tags, summary: "List the webhooks" })
    .output(listOf(webhook)),
  create: api
    .route({ method: "POST", path: "/webhooks", tags, summary: "Add a webhook" })
    .input(newWebhook)
    .output(webhookWithSecret),
  edit: api
    .route({ method: "PATCH", path: "/webhooks/{id}", tags, summary: "Edit or pause a webhook" })
    .input(webhookEdit)
    .output(webhook),
  replaceSecret: api
    .route({
      method: "POST",
      path: "/webhooks/{id}/secret",
      tags,
      summary: "Replace a webhook's secret",
    })
    .input(byId)
    .output(webhookWithSecret),
  test: api
    .route({ method: "POST", path: "/webhooks/{id}/test", tags, summary: "Send a test event now" })
    .input(byId)
    .output(attempt),
  remove: api
    .route({ method: "DELETE", path: "/webhooks/{id}", tags, summary: "Remove a webhook" })
    .input(byId)
    .output(z.object({ id: z.number() })),
};
