import type { AdvisoryState } from "@/domain/bugs/vocabulary";
import type { ImportedAdvisory } from "@/domain/imports/imported-bug";
import { findLatestTime } from "@/domain/imports/replay-status";
import { versionInSynopsis } from "@/domain/versions/shipped-versions";
import { isWorking } from "@/domain/workflow/workflow";
import type { Transaction } from "@/server/platform/database/database";
import { insertRows } from "@/server/platform/database/dialect/insert-rows";
import { fillShippedIn, fillShippedInOf } from "@/server/shipping/advisories/fill-shipped-versions";
import { matchName } from "@/server/tracking/products/find-by-name";
import type { BatchContext, BugWrite } from "./batch-context";
import { findSources, groupByTracker } from "./find-sources";
import { findTracker, formatKey } from "./identify-bug";
import { settleEarlierFixes } from "./settle-earlier-fixes";
import type { WriteOptions } from "./write-options";

/** Puts bugs on the advisories that they name, and the `arrivals` on those that named them earlier. */
export async function tieAdvisories(
  { tx, options, now, placeIds }: BatchContext,
  writes: BugWrite[],
  arrivals: BugWrite[],
): Promise<void> {
  const advisories = new Map<string, { id: number; state: AdvisoryState }>();
  const ties: { bugId: number; advisoryId: number; outdatedAt: Date | null }[] = [];
  for (const { id: bugId, additions, prepared, values } of writes) {
    for (const advisory of additions.sets.advisories ?? []) {
      const known = {
        at: findLatestTime(prepared.bug, now),
        productId: placeIds(values).productId,
      };
      const stored =
        advisories.get(advisory.name) ?? (await ensureAdvisory(tx, advisory, known, options));
      advisories.set(advisory.name, stored);
      // A bug that is being worked on, and says that a fix has shipped, has come back since.
      const cameBack =
        stored.state === "shipped" && isWorking(prepared.bug.status ?? values.state.status);
      const { outdatedAt = cameBack ? known.at : null } = advisory;
      ties.push({
        bugId,
        advisoryId: stored.id,
        outdatedAt: outdatedAt === null ? null : new Date(outdatedAt),
      });
    }
  }
  const numbers = new Map(arrivals.map(({ id, prepared }) => [formatKey(prepared), id]));
  for (const { tracker, ids: sourceIds } of groupByTracker(
    arrivals.map(({ prepared }) => prepared),
  )) {
    const where = { tracker, sourceId: { in: sourceIds } };
    const awaited = await tx.awaitedBug.findMany({ where });
    if (awaited.length) await tx.awaitedBug.deleteMany({ where });
    for (const row of awaited)
      ties.push({
        bugId: numbers.get(formatKey(row)) ?? 0,
        advisoryId: row.advisoryId,
        outdatedAt: null,
      });
  }
  await insertRows(tx, "AdvisoryBug", ties);
  const updated = writes.filter(({ revision }) => revision > 1).map(({ id }) => id);
  const touched = [...ties.map(({ bugId }) => bugId), ...updated];
  await settleEarlierFixes(tx, touched);
  await fillShippedIn(tx, touched);
}

/** Writes an advisory from a file of its own. Of one that is here, it fills the gaps and records the shipping. */
export async function writeAdvisory(
  tx: Transaction,
  advisory: ImportedAdvisory,
  options: WriteOptions,
): Promise<void> {
  const product = advisory.product
    ? matchName(await tx.product.findMany(), advisory.product)
    : null;
  const stored = await ensureAdvisory(
    tx,
    advisory,
    { at: new Date(), productId: product?.id },
    options,
  );
  const ships = advisory.state === "shipped" && stored.state !== "dropped";
  await tx.advisory.update({
    where: { id: stored.id },
    data: {
      synopsis: stored.synopsis ?? advisory.synopsis,
      url: stored.url ?? advisory.url,
      release: stored.release ?? advisory.release,
      version: stored.version ?? versionOf(advisory),
      ...(ships && {
        state: "shipped",
        shippedAt: advisory.shippedAt ?? stored.shippedAt ?? new Date(),
      }),
    },
  });

  const keys = (advisory.bugs ?? []).map(({ id, tracker }) => ({
    tracker: findTracker({ tracker, kind: "bugzilla" }, options),
    sourceId: id,
  }));
  const sources = await findSources(tx, keys);
  const advisoryId = stored.id;
  await insertRows(
    tx,
    "AdvisoryBug",
    [...sources.values()].map(({ bugId }) => ({ bugId, advisoryId })),
  );
  await settleEarlierFixes(
    tx,
    [...sources.values()].map(({ bugId }) => bugId),
  );
  await fillShippedInOf(tx, advisoryId);
  await insertRows(
    tx,
    "AwaitedBug",
    keys.filter((key) => !sources.has(formatKey(key))).map((key) => ({ ...key, advisoryId })),
  );
}

export async function ensureAdvisory(
  tx: Transaction,
  advisory: ImportedAdvisory,
  { at, productId }: { at: Date; productId?: number },
  { sample }: WriteOptions,
) {
  const { name, kind, synopsis, url, release, state = "shipped", shippedAt } = advisory;
  const found = await tx.advisory.findUnique({ where: { name } });
  const createdAt = shippedAt ?? at;
  const version = versionOf(advisory);
  const data = { name, kind, synopsis, url, release, version, state, productId, sample, createdAt };
  return (
    found ??
    tx.advisory.create({ data: { ...data, shippedAt: state === "shipped" ? createdAt : null } })
  );
}

function versionOf({ version, synopsis }: ImportedAdvisory): string | null | undefined {
  return version === undefined ? versionInSynopsis(synopsis) : version;
}
