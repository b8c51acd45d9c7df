import { storableText } from "@/domain/bugs/storable-text";
import { isFixlineError } from "@/domain/errors";
import type { ImportedBuild } from "@/domain/imports/imported-build";
import type { Database, Transaction } from "@/server/platform/database/database";
import { insertRows } from "@/server/platform/database/dialect/insert-rows";
import { lockBuilds } from "@/server/shipping/builds/fixes/settle-fixes";
import { ensureBuild, linkBuild } from "@/server/shipping/builds/link-build";
import { prepareItems, storeItems } from "@/server/shipping/builds/store-items";
import { matchName } from "@/server/tracking/products/find-by-name";
import { findSources } from "./find-sources";
import { findTracker, formatKey } from "./identify-bug";
import type { WriteOptions } from "./write-options";

/** Adds a build, or fills the gaps of one that is here. It moves no bug. Returns why it could not. */
export async function importBuild(
  db: Database,
  build: ImportedBuild,
  options: WriteOptions,
): Promise<string | null> {
  const product = matchName(await db.product.findMany(), storableText(build.product));
  if (!product) return `its product, ${build.product}, has not been imported`;
  const items = await prepareItems(build.log);
  try {
    await db.write(async (tx) => {
      await lockBuilds(tx, product.id);
      const ensure = (name: string) => ensureBuild(tx, product, storableText(name), options.sample);
      const stored = await ensure(build.name);
      if (build.previous && stored.previousId === null)
        await linkBuild(tx, product, stored, await ensure(build.previous));
      const [{ id }, createdAt] = [stored, new Date(build.createdAt)];
      await tx.build.updateMany({
        where: { id, createdAt: { gt: createdAt } },
        data: { createdAt },
      });
      if (build.released) await tx.build.update({ where: { id }, data: { released: true } });
      await storeItems(tx, id, items);
      await storeFixes(tx, id, build, options);
    });
    return null;
  } catch (error) {
    if (isFixlineError(error) && error.code === "BUILD_CIRCLE") return error.message;
    throw error;
  }
}

async function storeFixes(
  tx: Transaction,
  buildId: number,
  build: ImportedBuild,
  options: WriteOptions,
): Promise<void> {
  const fixes = build.fixes.map(({ tracker, id, outdatedAt }) => ({
    tracker: findTracker({ tracker, kind: "fixline" }, options),
    sourceId: storableText(id),
    outdatedAt: outdatedAt ? new Date(outdatedAt) : null,
  }));
  const sources = await findSources(tx, fixes);
  const rows = fixes.flatMap((fix) => {
    const bugId = sources.get(formatKey(fix))?.bugId;
    return bugId === undefined ? [] : { buildId, bugId, outdatedAt: fix.outdatedAt };
  });
  await insertRows(tx, "BuildBug", rows);
  // A newer export may tell that a fix has failed since.
  for (const { bugId, outdatedAt } of rows.filter((row) => row.outdatedAt !== null))
    await tx.buildBug.updateMany({ where: { buildId, bugId }, data: { outdatedAt } });
}
