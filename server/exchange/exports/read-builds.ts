import type { ImportedBuild } from "@/domain/imports/imported-build";
import type { Reader } from "@/server/platform/database/database";
import { inBatches } from "@/server/platform/in-batches";
import { identify } from "./origin";

const ITEMS_IN_A_RECORD = 2000;

/** Every build. One with a long log takes several records, so that each stays short enough to import. */
export async function* readBuilds(db: Reader, origin: string): AsyncIterable<ImportedBuild> {
  for (const { id } of await db.build.findMany({ select: { id: true }, orderBy: { id: "asc" } })) {
    const build = await db.build.findUnique({
      where: { id },
      include: {
        product: true,
        previous: true,
        items: { orderBy: { id: "asc" } },
        bugs: {
          include: { bug: { select: { source: { select: { tracker: true, sourceId: true } } } } },
          orderBy: { bugId: "asc" },
        },
      },
    });
    if (!build) continue;
    const fixes = build.bugs.map(({ bugId, bug: { source }, outdatedAt }) => ({
      ...identify({ id: bugId, source }, origin),
      outdatedAt: outdatedAt?.toISOString(),
    }));
    const [first = [], ...rest] = inBatches(build.items, ITEMS_IN_A_RECORD);
    for (const items of [first, ...rest]) {
      yield {
        product: build.product.name,
        name: build.name,
        previous: build.previous?.name,
        released: build.released,
        createdAt: build.createdAt.toISOString(),
        log: items.map(({ ref, title }) => ({ ref, title: title ?? undefined })),
        fixes: items === first ? fixes : [],
      };
    }
  }
}
