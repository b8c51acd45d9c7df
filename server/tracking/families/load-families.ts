import { gatherFamily, type Kinship, type Member } from "@/domain/verdicts/family";
import { streamOfBug } from "@/domain/versions/streams";
import { visibleBugsSql } from "@/server/access/visibility";
import type { ReadContext } from "@/server/platform/context";
import type { Reader } from "@/server/platform/database/database";
import { isIn, queryRows, sql } from "@/server/platform/database/sql";
import { withoutOutdatedBuilds } from "@/server/tracking/fixes/without-outdated-builds";

/** The visible members of a bug's family, itself among them, newest stream first. */
export async function loadFamily(context: ReadContext, bugId: number): Promise<Member[]> {
  const { bugs, relations } = await loadRelated(context, [bugId]);
  return bugs.has(bugId) ? gatherFamily(bugId, bugs, relations) : [];
}

/** For each bug, the family that answers for it: that of its original, if it is a duplicate. */
export async function loadOriginalFamilies(
  context: ReadContext,
  bugIds: readonly number[],
): Promise<Map<number, Member[]>> {
  const { bugs, relations } = await loadRelated(context, bugIds);
  const originals = new Map(
    relations
      .filter(({ kind, fromId }) => kind === "duplicateOf" && isDuplicate(bugs.get(fromId)))
      .filter(({ toId }) => bugs.has(toId))
      .map(({ fromId, toId }) => [fromId, toId]),
  );
  const families = new Map<number, Member[]>();
  for (const bugId of bugIds.filter((id) => bugs.has(id))) {
    const chain = new Set([bugId]);
    for (const id of chain) chain.add(originals.get(id) ?? id);
    const family = gatherFamily([...chain].at(-1) ?? bugId, bugs, relations);
    // A backport that was closed as a duplicate says nothing of its stream.
    const standing = family.filter(({ id }) => !originals.has(id));
    families.set(bugId, standing.length > 0 ? standing : family);
  }
  return families;
}

function isDuplicate(bug: Member | undefined): boolean {
  return bug?.resolution === "DUPLICATE";
}

async function loadRelated(
  context: ReadContext,
  bugIds: readonly number[],
): Promise<{ bugs: Map<number, Member>; relations: Kinship[] }> {
  const relations = await loadRelations(context.db, bugIds);
  const ids = new Set([...bugIds, ...relations.flatMap(({ fromId, toId }) => [fromId, toId])]);
  return { bugs: await loadMembers(context, [...ids]), relations };
}

/** Follows backports and clones both ways, and duplicates towards their originals. */
async function loadRelations(db: Reader, bugIds: readonly number[]): Promise<Kinship[]> {
  const relations = new Map<number, Kinship>();
  const reached = new Set(bugIds);
  for (let edge = [...reached]; edge.length > 0;) {
    const rows = await queryRows<Kinship & { id: number }>(
      db,
      sql`SELECT id, kind, "fromId", "toId" FROM "Relation"
          WHERE ${isIn(sql`"fromId"`, edge)} AND kind <> 'dependsOn' AND "toId" IS NOT NULL
          UNION ALL
          SELECT id, kind, "fromId", "toId" FROM "Relation"
          WHERE ${isIn(sql`"toId"`, edge)} AND kind IN ('backportOf', 'cloneOf')
            AND "fromId" IS NOT NULL`,
    );
    for (const row of rows) relations.set(row.id, row);
    const ends = new Set(rows.flatMap(({ fromId, toId }) => [fromId, toId]));
    edge = [...ends].filter((id) => !reached.has(id));
    for (const id of edge) reached.add(id);
  }
  return [...relations.values()];
}

type Advisory = NonNullable<Member["advisory"]>;
type MemberRow = Omit<Member, "stream" | "advisory"> & { version: string | null } & (
    Advisory | Record<keyof Advisory, null>
  );

async function loadMembers(
  { db, actor }: ReadContext,
  ids: readonly number[],
): Promise<Map<number, Member>> {
  const rows = await queryRows<MemberRow>(
    db,
    sql`SELECT b.id, b.summary, p.name AS product, b.status, b.resolution, b.version,
          b."targetRelease", b."fixedIn", b."shippedIn", a.name, a.url, a.state
        FROM "Bug" b JOIN "Product" p ON p.id = b."productId"
        LEFT JOIN "AdvisoryBug" listed ON listed."bugId" = b.id AND listed."outdatedAt" IS NULL
        LEFT JOIN "Advisory" a ON a.id = listed."advisoryId" AND a.state <> 'dropped'
        WHERE ${isIn(sql`b.id`, ids)} AND ${visibleBugsSql(actor, "b")}
        ORDER BY CASE WHEN a.id IS NULL THEN 0 WHEN a.state = 'shipped' THEN 2 ELSE 1 END, a.id`,
  );
  const members = rows.map(({ name, url, state, version, ...bug }) => ({
    ...bug,
    stream: streamOfBug({ ...bug, version }),
    advisory: name === null || state === null ? null : { name, url, state },
  }));
  // A bug's last row wins, and has its latest shipped advisory.
  return new Map((await withoutOutdatedBuilds(db, members)).map((bug) => [bug.id, bug]));
}
