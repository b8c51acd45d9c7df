import { z } from "zod";
import { type Bug, type Verification, verifiedSteps } from "@/contract/bug";
import { notFound } from "@/domain/errors";
import { recogniseLink } from "@/domain/links/recognise-link";
import type { Viewer } from "@/domain/permissions/actor";
import { PERSON, presentPerson } from "@/server/people/present-person";
import type { ReadContext } from "@/server/platform/context";
import type { Prisma } from "@/server/platform/database/database";
import { signaturesOfBug } from "@/server/signatures/bug-signatures";
import { reportParts } from "../report-parts";
import { visibleBugs } from "../visibility";
import { readRelations } from "./read-relations";

const WHOLE_BUG = {
  product: { select: { name: true } },
  component: { select: { name: true } },
  reporter: PERSON,
  assignee: PERSON,
  qaContact: PERSON,
  report: true,
  source: { select: { tracker: true, sourceId: true, url: true, extra: true } },
  keywords: { orderBy: { name: "asc" } },
  links: { orderBy: { id: "asc" } },
  watchers: { select: { person: PERSON } },
  needinfo: { select: { person: PERSON, askedBy: PERSON, askedAt: true } },
  advisories: {
    select: {
      advisory: {
        select: { id: true, name: true, url: true, synopsis: true, kind: true, state: true },
      },
    },
    orderBy: { advisoryId: "asc" },
  },
  verifications: { include: { by: PERSON }, orderBy: { id: "asc" } },
} as const satisfies Prisma.BugInclude;

type WholeBug = Prisma.BugGetPayload<{ include: typeof WHOLE_BUG }>;

const extraFields = z.record(z.string(), z.string());

export async function getBug(context: ReadContext, id: number): Promise<Bug> {
  const { db, actor } = context;
  const [row, relations, signatures] = await Promise.all([
    db.bug.findFirst({ where: { id, ...visibleBugs(actor) }, include: WHOLE_BUG }),
    readRelations(context, id),
    signaturesOfBug(context, id),
  ]);
  if (!row) throw notFound(`Bug ${id}`);
  return {
    id,
    revision: row.revision,
    summary: row.summary,
    product: row.product.name,
    component: row.component.name,
    version: row.version,
    targetRelease: row.targetRelease,
    fixedIn: row.fixedIn,
    status: row.status,
    resolution: row.resolution,
    severity: row.severity,
    priority: row.priority,
    blocker: row.blocker,
    confidential: row.confidential,
    failedQa: row.failedQa,
    sample: row.sample,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
    verifiedAt: row.verifiedAt?.toISOString() ?? null,
    closedAt: row.closedAt?.toISOString() ?? null,
    regressionAt: row.regressionAt?.toISOString() ?? null,
    ...presentPeople(actor, row),
    ...reportParts(row.report),
    ...relations,
    signatures,
    keywords: row.keywords.map(({ name }) => name),
    links: row.links.map(({ url }) => ({ url, ...recogniseLink(url) })),
    advisories: row.advisories.map(({ advisory }) => advisory),
    verifications: presentVerifications(actor, row),
    // Another tracker's own fields may hold mail addresses.
    source: row.source && {
      ...row.source,
      extra: actor ? extraFields.parse(row.source.extra) : {},
    },
  };
}

function presentPeople(
  viewer: Viewer,
  row: WholeBug,
): Pick<Bug, "reporter" | "assignee" | "qaContact" | "watchers" | "needinfo"> {
  return {
    reporter: presentPerson(viewer, row.reporter),
    assignee: row.assignee && presentPerson(viewer, row.assignee),
    qaContact: row.qaContact && presentPerson(viewer, row.qaContact),
    watchers: row.watchers.map(({ person }) => presentPerson(viewer, person)),
    needinfo: row.needinfo.map(({ person, askedBy, askedAt }) => ({
      from: presentPerson(viewer, person),
      askedBy: presentPerson(viewer, askedBy),
      askedAt: askedAt.toISOString(),
    })),
  };
}

function presentVerifications(
  viewer: Viewer,
  { verifications, verifiedAt }: WholeBug,
): Verification[] {
  const signOff = verifiedAt && verifications.findLast(({ result }) => result === "pass");
  return verifications.map((row) => ({
    id: row.id,
    kind: row.kind,
    result: row.result,
    build: row.build,
    environment: row.environment,
    steps: verifiedSteps.parse(row.steps),
    notes: row.notes,
    log: row.log,
    overrideReason: row.overrideReason,
    selfVerified: row.selfVerified,
    valid: row === signOff,
    by: presentPerson(viewer, row.by),
    at: row.at.toISOString(),
  }));
}
