import { findBugNames } from "@/domain/changes/find-bug-names";
import { isFixlineError, notFound, unauthenticated } from "@/domain/errors";
import type { IntegrationActor } from "@/domain/permissions/actor";
import { getPublicOrigin } from "@/server/access/credentials/public-origin";
import { openSecret } from "@/server/exchange/webhooks/sealed-secrets";
import { inTransaction } from "@/server/platform/context";
import type { Database, Prisma } from "@/server/platform/database/database";
import { getRequestOrigin } from "@/server/platform/http/client";
import { recordChange } from "@/server/shipping/changes/record-change";
import type { HookRequest, Reading } from "./adapters/adapter";
import { ADAPTERS } from "./adapters/all-adapters";
import { noteDelivery, noteRefusal } from "./deliveries";
import { describeOutcome } from "./describe-outcome";
import { queueStatus } from "./post-status";
import { readDelivery, readHookRequest } from "./read-delivery";

type ForgeRow = Prisma.ForgeModel;

/** The work is a few short writes, so it is done, and on record, when the forge has its answer. */
export async function receiveDelivery(
  db: Database,
  request: Request,
  { id, secret }: { id: number; secret?: string },
): Promise<void> {
  const forge = await db.forge.findUnique({ where: { id } });
  if (!forge) throw notFound(`Forge ${id}`);
  const hook = await readHookRequest(request, secret);
  await requireSecret(db, forge, hook);
  const reading = await readOrNote(db, forge, hook);
  const { event } = reading;
  if ("ignored" in reading) {
    const outcome = reading.ignored;
    return db.write((tx) => noteDelivery(tx, id, { event, result: "ignored", outcome }));
  }

  const { change } = reading;
  const { name, productId } = forge;
  const actor: IntegrationActor = { kind: "integration", name, productId, login: change.login };
  const origins = [getPublicOrigin, getRequestOrigin].map((find) => find(request.headers));
  const names = findBugNames(change, origins);
  await inTransaction({ db, actor }, async (inner) => {
    const recorded = await recordChange(inner, change, { names, forgeId: id });
    const outcome = describeOutcome(change, names, recorded);
    await noteDelivery(inner.db, id, { event, url: change.url, ...outcome });
    if (forge.sealedToken) await queueStatus(inner.db, recorded.changeId);
  });
}

async function requireSecret(db: Database, forge: ForgeRow, hook: HookRequest): Promise<void> {
  const secret = await openSecret(db, forge.sealedSecret);
  if (secret !== null && ADAPTERS[forge.kind].isAuthentic(hook, secret)) return;
  await noteRefusal(db, forge);
  throw unauthenticated(
    secret === null
      ? "This forge's secret cannot be read, since FIXLINE_SECRET has changed. Make a new one in Settings."
      : "The delivery does not show this forge's secret. Make a new one in Settings, and give it to the forge.",
  );
}

async function readOrNote(db: Database, forge: ForgeRow, hook: HookRequest): Promise<Reading> {
  try {
    return readDelivery(ADAPTERS[forge.kind], hook);
  } catch (error) {
    if (isFixlineError(error)) {
      const refusal = { event: "unreadable", result: "refused", outcome: error.message } as const;
      await db.write((tx) => noteDelivery(tx, forge.id, refusal));
    }
    throw error;
  }
}
