import { Mutex } from "async-mutex";
import { z } from "zod";
import { judgeChange } from "@/domain/changes/judge-change";
import { openSecret } from "@/server/exchange/webhooks/sealed-secrets";
import type { Database, Prisma, Transaction } from "@/server/platform/database/database";
import { postJson } from "@/server/platform/http/post-json";
import { enqueueJob } from "@/server/platform/jobs/enqueue-job";
import { getSettings } from "@/server/platform/settings";
import type { StatusReport } from "./adapters/adapter";
import { ADAPTERS } from "./adapters/all-adapters";
import { judgeInPublic } from "./judge-in-public";

export const STATUS_JOB = "forge.post-status";

const statusJob = z.object({ changeId: z.number() });
const TOKEN_LOST = "Its token cannot be read, since FIXLINE_SECRET has changed. Give it again.";

export function queueStatus(tx: Transaction, changeId: number): Promise<void> {
  return enqueueJob(tx, STATUS_JOB, { changeId });
}

/** One event can queue two jobs for a change. Side by side, both would post. */
const turns = new Map<number, Mutex>();

export async function postStatus(db: Database, payload: unknown): Promise<void> {
  const { changeId: id } = statusJob.parse(payload);
  const turn = turns.get(id) ?? new Mutex();
  turns.set(id, turn);
  try {
    await turn.runExclusive(() => postIfNew(db, id));
  } finally {
    if (!turn.isLocked()) turns.delete(id);
  }
}

/** Each attempt judges anew, and posts only what the change's latest commit has not been told. */
async function postIfNew(db: Database, id: number): Promise<void> {
  const change = await db.codeChange.findUnique({ where: { id }, include: { forge: true } });
  if (change?.state !== "open" || !change.forge?.sealedToken) return;
  const { forge, repository, number, headCommit: commit } = change;
  if (repository === null || number === null || commit === null) return;

  // Nothing is said of a change that names no bug, unless that takes back what was said before.
  const hasStatus = change.reported?.startsWith(commit);
  const judgement = (await judgeInPublic(db, change)) ?? (hasStatus && judgeChange([], null));
  if (!judgement) return;
  const reported = `${commit} ${judgement.sentence}`;
  if (reported === change.reported) return;

  const { publicUrl } = getSettings();
  const link = publicUrl && judgement.bugId ? `${publicUrl}/bugs/${judgement.bugId}` : undefined;
  const error = await send(db, forge, { ...judgement, repository, number, commit, link });
  await db.write(async (tx) => {
    await tx.forge.updateMany({
      where: { id: forge.id, sealedToken: forge.sealedToken },
      data: { lastPostAt: new Date(), lastError: error },
    });
    if (error) return;
    await tx.codeChange.updateMany({ where: { id }, data: { reported } });
    // A newer judgement may have been posted while this one was on its way.
    await queueStatus(tx, id);
  });
  if (error) throw new Error(`Forge “${forge.name}”, ${repository} ${number}: ${error}`);
}

/** Says why it failed, or null. */
async function send(
  db: Database,
  { kind, url: site, sealedToken }: Prisma.ForgeModel,
  report: StatusReport,
): Promise<string | null> {
  const token = sealedToken && (await openSecret(db, sealedToken));
  if (!token || !site) return TOKEN_LOST;
  const { url, headers, body } = ADAPTERS[kind].buildStatus(site, token, report);
  return postJson("The forge", url, headers, JSON.stringify(body));
}
