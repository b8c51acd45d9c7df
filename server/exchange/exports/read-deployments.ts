import type {
  ImportedDeployments,
  ImportedTotal,
  ImportedRun,
} from "@/domain/imports/imported-deployments";
import type { Reader } from "@/server/platform/database/database";
import { inBatches } from "@/server/platform/in-batches";
import { identify } from "./origin";

const RUNS_IN_A_RECORD = 50;
const ROWS_IN_A_RECORD = 500;

/** Every deployment with its errors. Explanations are left out, since an import works them out. */
export async function* readDeployments(
  db: Reader,
  origin: string,
): AsyncIterable<ImportedDeployments> {
  yield* readPrinted(db);
  yield* readRuns(db);
  yield* readTotals(db, origin);
}

async function* readPrinted(db: Reader): AsyncIterable<ImportedDeployments> {
  for (let after: string | undefined = ""; after !== undefined;) {
    const printed: ImportedDeployments["printed"] = await db.errorTally.findMany({
      where: { hash: { gt: after } },
      orderBy: { hash: "asc" },
      take: ROWS_IN_A_RECORD,
    });
    if (printed.length > 0) yield { printed };
    after = printed.at(-1)?.hash;
  }
}

async function* readRuns(db: Reader): AsyncIterable<ImportedDeployments> {
  for (let after = 0; ;) {
    const rows = await db.deployment.findMany({
      where: { id: { gt: after } },
      include: { product: { select: { name: true } }, errors: { orderBy: { position: "asc" } } },
      orderBy: { id: "asc" },
      take: RUNS_IN_A_RECORD,
    });
    const last = rows.at(-1);
    if (!last) return;
    after = last.id;
    const runs = rows.map((row): ImportedRun => ({
      product: row.product.name,
      version: row.version,
      outcome: row.outcome,
      kind: row.kind ?? undefined,
      platform: row.platform ?? undefined,
      job: row.job ?? undefined,
      cluster: row.cluster ?? undefined,
      url: row.url ?? undefined,
      at: row.at.toISOString(),
      errors: row.errors.map(({ excerpt, count, file, line }) => ({
        text: excerpt,
        count,
        file: file ?? undefined,
        line: line ?? undefined,
      })),
    }));
    yield { runs };
  }
}

async function* readTotals(db: Reader, origin: string): AsyncIterable<ImportedDeployments> {
  const bugs = await db.bug.findMany({
    where: { tallies: { some: {} } },
    select: { id: true, source: { select: { tracker: true, sourceId: true } } },
    orderBy: { id: "asc" },
  });
  for (const { id, source } of bugs) {
    const rows = await db.bugTally.findMany({
      where: { bugId: id },
      omit: { bugId: true },
      orderBy: [{ facet: "asc" }, { value: "asc" }, { version: "asc" }],
    });
    const totals = rows.filter(isCounted).map(({ firstAt, lastAt, ...row }) => ({
      ...identify({ id, source }, origin),
      ...row,
      firstAt: firstAt.toISOString(),
      lastAt: lastAt.toISOString(),
    }));
    for (const batch of inBatches(totals, ROWS_IN_A_RECORD)) yield { totals: batch };
  }
}

/** The earliest versions are copies, which an import makes anew. */
function isCounted<Row extends { facet: string }>(
  row: Row,
): row is Row & Pick<ImportedTotal, "facet"> {
  return row.facet !== "earliest";
}
