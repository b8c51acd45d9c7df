import type { NewBuild, RecordedBuild } from "@/contract/builds";
import { storableText } from "@/domain/bugs/storable-text";
import { refused } from "@/domain/errors";
import { requireStaff } from "@/domain/permissions/permissions";
import type { Context } from "@/server/platform/context";
import type { Prisma, Transaction } from "@/server/platform/database/database";
import { inBatches } from "@/server/platform/in-batches";
import { findProduct } from "@/server/tracking/products/find-by-name";
import { publishEvidence } from "@/server/tracking/signatures/evidence-event";
import { findNamings } from "./fixes/find-namings";
import { findTouchedBugs } from "./fixes/find-touched-bugs";
import { lockBuilds, settleFixes } from "./fixes/settle-fixes";
import { ensureBuild, linkBuild } from "./link-build";
import { type Item, prepareItems, storeItems } from "./store-items";

/** Records a build or adds to it, and hands the bugs whose fix it completes to QA. */
export async function recordBuild({ db, actor }: Context, input: NewBuild): Promise<RecordedBuild> {
  requireStaff(actor, "record builds");
  const product = await findProduct(db, input.product);
  const bare = [...input.changes, ...input.commits].map((ref) => ({ ref }));
  const items = await prepareItems([...input.log, ...bare]);
  const { build, isRelinked } = await db.write((tx) => saveBuild(tx, product, input, items));

  const { namings, unknown } = await findNamings(db, build, input);
  const touched = await findTouchedBugs(db, build, { withDescendants: isRelinked });
  const settled = await settleFixes(db, product, [...touched, ...namings.keys()], (bugId) => ({
    ...build,
    naming: namings.get(bugId),
  }));

  const fixed = await db.buildBug.findMany({
    where: { buildId: build.id, outdatedAt: null },
    orderBy: { bugId: "asc" },
  });
  const handedToQa: RecordedBuild["handedToQa"] = [];
  for (const batch of inBatches(settled.filter(({ wasHandedOver }) => wasHandedOver))) {
    const where = { id: { in: batch.map(({ bugId }) => bugId) } };
    const select = { id: true, summary: true, confidential: true };
    handedToQa.push(...(await db.bug.findMany({ where, select, orderBy: { id: "asc" } })));
  }
  return {
    id: build.id,
    name: build.name,
    bugs: fixed.map(({ bugId }) => bugId),
    handedToQa,
    passedOver: [
      ...settled.flatMap(({ bugId, obstacle }) =>
        obstacle ? { bug: String(bugId), reason: obstacle } : [],
      ),
      ...unknown.map((bug) => ({ bug, reason: `There is no such bug in ${product.name}.` })),
    ],
  };
}

async function saveBuild(
  tx: Transaction,
  product: Prisma.ProductModel,
  input: NewBuild,
  items: Item[],
): Promise<{ build: Prisma.BuildModel; isRelinked: boolean }> {
  await lockBuilds(tx, product.id);
  // The earlier build is recorded first, so that lists show the two in their order.
  const previous = input.previous && (await ensureBuild(tx, product, storableText(input.previous)));
  const found = await ensureBuild(tx, product, storableText(input.name));
  const isLinked = previous && previous.id !== found.previousId;
  if (isLinked) {
    if (found.previousId !== null) await refuseSecondPrevious(tx, found.name, found.previousId);
    await linkBuild(tx, product, found, previous);
  }
  await storeItems(tx, found.id, items);
  const released = found.released || input.released === true;
  const build = await tx.build.update({ where: { id: found.id }, data: { released } });
  if (isLinked || released !== found.released) await publishEvidence(tx, { buildIds: [build.id] });
  return { build, isRelinked: Boolean(isLinked) && !found.isNew };
}

async function refuseSecondPrevious(tx: Transaction, name: string, id: number): Promise<never> {
  const previous = await tx.build.findUniqueOrThrow({ where: { id } });
  throw refused(
    "PREVIOUS_DIFFERS",
    `${name} is recorded as following ${previous.name}. Name that as the previous build, or correct it on the build's page.`,
  );
}
