import { verifiedSteps } from "@/contract/bug";
import { PLAIN_FIELDS } from "@/domain/bugs/fields";
import type { ImportedBug, ImportedRelation } from "@/domain/imports/imported-bug";
import type { Viewer } from "@/domain/permissions/actor";
import { pick } from "@/domain/records";
import type { NamedPerson } from "@/server/access/people/ensure-person";
import { visibleBugs, visibleTexts } from "@/server/access/visibility";
import type { ReadContext } from "@/server/platform/context";
import type { Prisma } from "@/server/platform/database/database";
import { CHANGES, toChanges } from "./exported-changes";
import { readKeptComparison } from "@/server/tracking/impact/kept-comparison";
import { PERSON, toPerson } from "./exported-person";
import { identify } from "./origin";

const OTHER_BUG = {
  select: { id: true, source: { select: { tracker: true, sourceId: true } } },
} as const;

function includeFor(viewer: Viewer) {
  const visible = visibleBugs(viewer);
  const byId = { id: "asc" } as const;
  return {
    product: { select: { name: true } },
    component: { select: { name: true } },
    reporter: PERSON,
    assignee: PERSON,
    qaContact: PERSON,
    report: { omit: { bugId: true } },
    source: { select: { tracker: true, sourceId: true, url: true, extra: true } },
    keywords: { orderBy: { name: "asc" } },
    links: { orderBy: byId },
    ...CHANGES,
    watchers: { select: { person: PERSON }, orderBy: { person: { key: "asc" } } },
    needinfo: { select: { person: PERSON }, orderBy: { person: { key: "asc" } } },
    advisories: {
      select: { advisory: true, outdatedAt: true },
      orderBy: { advisory: { name: "asc" } },
    },
    relationsFrom: {
      where: { OR: [{ toId: null }, { to: { is: visible } }] },
      include: { to: OTHER_BUG },
      orderBy: byId,
    },
    relationsTo: { where: { fromId: null }, orderBy: byId },
    comments: {
      where: visibleTexts(viewer),
      include: { author: PERSON },
      orderBy: { number: "asc" },
    },
    verifications: { include: { by: PERSON }, orderBy: byId },
  } satisfies Prisma.BugInclude;
}

type Row = Prisma.BugGetPayload<{ include: ReturnType<typeof includeFor> }>;

/** Bugs in the shape that an import reads, in the order given, with what the viewer may see of them. */
export async function loadExportedBugs(
  { db, actor }: ReadContext,
  ids: number[],
  origin: string,
): Promise<ImportedBug[]> {
  const rows = await db.bug.findMany({
    where: { id: { in: ids }, ...visibleBugs(actor) },
    include: includeFor(actor),
  });
  const bugs = new Map(rows.map((row) => [row.id, toBug(actor, row, origin)]));
  return ids.flatMap((id) => bugs.get(id) ?? []);
}

function toBug(viewer: Viewer, row: Row, origin: string): ImportedBug {
  // Addresses are not shown to the public, and another tracker's own fields may hold some.
  const person = (named: NamedPerson) => toPerson(viewer ? named : { ...named, email: null });
  const extra = viewer && (row.source?.extra as Record<string, string> | undefined);
  return {
    number: row.id,
    ...pick(row, [...PLAIN_FIELDS, "shippedIn", "status", "resolution"]),
    product: row.product.name,
    component: row.component.name,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
    closedAt: row.closedAt?.toISOString(),
    reporter: person(row.reporter),
    assignee: row.assignee && person(row.assignee),
    qaContact: row.qaContact && person(row.qaContact),
    watchers: row.watchers.map((watcher) => person(watcher.person)),
    needinfo: row.needinfo.map((question) => person(question.person)),
    keywords: row.keywords.map(({ name }) => name),
    ...row.report,
    steps: (row.report?.steps ?? []) as string[],
    comments: row.comments.map((comment) => ({
      number: comment.number,
      key: comment.sourceKey ?? comment.createdAt.toISOString(),
      text: comment.text,
      author: person(comment.author),
      createdAt: comment.createdAt.toISOString(),
      private: comment.private,
    })),
    relations: listRelations(row, origin),
    changes: toChanges(viewer, row),
    links: row.links.map(({ url }) => url),
    advisories: row.advisories.map(({ advisory: { name, state, url }, outdatedAt }) => ({
      name,
      state,
      url: url ?? undefined,
      outdatedAt: outdatedAt?.toISOString() ?? null,
    })),
    verifications: row.verifications.map((verification) => ({
      kind: verification.kind,
      result: verification.result,
      build: verification.build ?? undefined,
      environment: verification.environment ?? undefined,
      steps: verifiedSteps.parse(verification.steps),
      notes: verification.notes ?? undefined,
      log: verification.log ?? undefined,
      overrideReason: verification.overrideReason ?? undefined,
      comparison: readKeptComparison(viewer, verification) ?? undefined,
      selfVerified: verification.selfVerified,
      by: person(verification.by),
      at: verification.at.toISOString(),
    })),
    source: { kind: "fixline", ...identify(row, origin), url: row.source?.url ?? undefined },
    extra: extra ?? {},
  };
}

function listRelations({ relationsFrom, relationsTo }: Row, origin: string): ImportedRelation[] {
  return [
    ...relationsFrom.map(({ kind, to, tracker, toSourceId }) => ({
      kind,
      ...(to ? identify(to, origin) : { tracker: tracker ?? origin, id: toSourceId ?? "" }),
    })),
    ...relationsTo.map(({ kind, tracker, fromSourceId }) => ({
      kind,
      tracker: tracker ?? origin,
      id: fromSourceId ?? "",
      inverse: true,
    })),
  ];
}
