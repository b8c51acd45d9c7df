import { type NamedPerson, personKey } from "@/server/access/people/ensure-person";
import type { Prisma, Reader } from "@/server/platform/database/database";
import type { BugSets } from "./bug-sets";
import { type BugValues, DEFAULT_VALUES } from "./bug-values";

const person = { select: { name: true, email: true, formerKey: true } } as const;

const include = {
  product: { select: { name: true } },
  component: { select: { name: true } },
  reporter: person,
  assignee: person,
  qaContact: person,
  report: true,
  source: { select: { extra: true } },
  keywords: true,
  links: true,
  watchers: { select: { person } },
  needinfo: { select: { person } },
  advisories: { select: { advisory: { select: { name: true } } } },
  relationsFrom: {
    include: { to: { select: { source: { select: { tracker: true, sourceId: true } } } } },
  },
  comments: { include: { edits: { select: { text: true }, orderBy: { id: "asc" } } } },
  history: { select: { field: true, at: true } },
  verifications: { select: { result: true, kind: true, at: true } },
  attachments: {
    select: { id: true, sourceKey: true, name: true, size: true, private: true, createdAt: true },
  },
} satisfies Prisma.BugInclude;

type Row = Prisma.BugGetPayload<{ include: typeof include }>;

/** A bug as it stands here, in the terms in which a record states it. */
export interface LocalBug {
  row: Row;
  values: BugValues;
  sets: BugSets;
  /** A secret has been purged from it. */
  wasPurged: boolean;
}

export async function loadLocalBugs(db: Reader, ids: number[]): Promise<Map<number, LocalBug>> {
  const rows = ids.length ? await db.bug.findMany({ where: { id: { in: ids } }, include }) : [];
  return new Map(
    rows.map((row) => [
      row.id,
      {
        row,
        values: readValues(row),
        sets: readSets(row),
        wasPurged: row.history.some(({ field }) => field === "purged"),
      },
    ]),
  );
}

/** Someone who was given an address here is still only a name in the source. */
function asImported({ formerKey, ...known }: Row["reporter"]): NamedPerson {
  if (formerKey === null) return known;
  const { name } = known;
  return { name: personKey({ name }) === formerKey ? name : formerKey.replace(/^name:/, "") };
}

function readValues(row: Row): BugValues {
  return {
    ...DEFAULT_VALUES,
    ...row,
    ...row.report,
    product: row.product.name,
    component: row.component.name,
    reporter: asImported(row.reporter),
    assignee: row.assignee && asImported(row.assignee),
    qaContact: row.qaContact && asImported(row.qaContact),
    state: { status: row.status, resolution: row.resolution },
    steps: (row.report?.steps ?? []) as string[],
  };
}

function readSets(row: Row): BugSets {
  return {
    keywords: row.keywords.map(({ name }) => name),
    links: row.links.map(({ url }) => url),
    watchers: row.watchers.map((watcher) => asImported(watcher.person)),
    needinfo: row.needinfo.map((question) => asImported(question.person)),
    advisories: row.advisories.map(({ advisory }) => advisory),
    relations: row.relationsFrom.map(({ kind, to, tracker, toSourceId }) => ({
      kind,
      inverse: false,
      tracker: to?.source?.tracker ?? tracker ?? "",
      id: to?.source?.sourceId ?? toSourceId ?? "",
    })),
  };
}
