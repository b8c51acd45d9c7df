import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { NewDeployment } from "@/contract/deployments";
import { PASTED_TEXT } from "@/contract/log-error";
import { storableText } from "@/domain/bugs/storable-text";
import type {
  ImportedDeployments,
  ImportedRun,
  ImportedTotal,
} from "@/domain/imports/imported-deployments";
import { redact } from "@/domain/redaction/redact";
import { markAnnounced } from "@/server/fleet/deployments/explaining/announce";
import { followTallies } from "@/server/fleet/deployments/explaining/bug-tallies";
import { findMatches } from "@/server/fleet/deployments/explaining/find-matches";
import { lockDeployments } from "@/server/fleet/deployments/explaining/turns";
import { readFacts } from "@/server/fleet/deployments/recording/read-facts";
import { readRun } from "@/server/fleet/deployments/recording/read-run";
import { storeDeployment } from "@/server/fleet/deployments/recording/store-deployment";
import type { Database, Transaction } from "@/server/platform/database/database";
import { insertRows } from "@/server/platform/database/dialect/insert-rows";
import { raiseBugTallies } from "@/server/platform/database/dialect/tally-writes";
import { inBatches } from "@/server/platform/in-batches";
import { matchName } from "@/server/tracking/products/find-by-name";
import { findSources } from "./find-sources";
import { findTracker, formatKey } from "./identify-bug";
import type { WriteOptions } from "./write-options";

const RUNS_AT_ONCE = 10;

/** Adds the deployments that are not here, and tells nobody. Returns why it left some out. */
export async function importDeployments(
  db: Database,
  { printed, runs = [], totals }: ImportedDeployments,
  options: WriteOptions,
): Promise<string | null> {
  if (printed) await db.write((tx) => insertRows(tx, "ErrorTally", printed));
  const products = await db.product.findMany();
  const placed = runs.flatMap((run) => {
    const productId = matchName(products, run.product)?.id;
    return productId ? { ...run, productId } : [];
  });
  for (const batch of inBatches(placed, RUNS_AT_ONCE)) await importRuns(db, batch, options);
  if (totals) await db.write((tx) => importTotals(tx, totals, options));
  const lost = runs.find(({ product }) => !matchName(products, product));
  return lost ? `the product ${lost.product} has not been imported` : null;
}

async function importRuns(
  db: Database,
  runs: (ImportedRun & { productId: number })[],
  { sample = false }: WriteOptions,
): Promise<void> {
  const prepare = async ({ productId, ...run }: (typeof runs)[number]) => {
    const input = toInput(run);
    const { errors } = await readRun(db, input);
    const matches = await findMatches(db, errors);
    await yieldToOthers();
    // What they printed was counted where they were first recorded.
    const failure = { product: run.product, printed: [], errors, matches };
    return { facts: { ...readFacts(input), productId, sample }, failure };
  };
  const prepared: Awaited<ReturnType<typeof prepare>>[] = [];
  for (const run of runs) prepared.push(await prepare(run));
  await db.write(async (tx) => {
    await lockDeployments(tx);
    for (const { facts, failure } of prepared) {
      const where = facts.url ? { productId: facts.productId, url: facts.url } : facts;
      if (await tx.deployment.findFirst({ where, select: { id: true } })) continue;
      await markAnnounced(tx, (await storeDeployment(tx, facts, failure)).explained);
    }
  });
}

function toInput({ errors, ...run }: ImportedRun): NewDeployment {
  const excerpts = errors.map(({ text, count, file = PASTED_TEXT, line }) => ({
    text: storableText(text),
    count,
    place: line ? { file, line, context: { firstLine: line, lines: [] } } : undefined,
  }));
  return { ...run, excerpts };
}

async function importTotals(
  tx: Transaction,
  totals: ImportedTotal[],
  options: WriteOptions,
): Promise<void> {
  await lockDeployments(tx);
  const keyOf = ({ tracker, id }: ImportedTotal) => ({
    tracker: findTracker({ tracker, kind: "fixline" }, options),
    sourceId: storableText(id),
  });
  const sources = await findSources(tx, totals.map(keyOf));
  const clean = (text: string): string => redact(storableText(text)).text;
  const rows = totals.flatMap((total) => {
    const bugId = sources.get(formatKey(keyOf(total)))?.bugId;
    const { facet, staffOnly, deployments } = total;
    const key = { facet, value: clean(total.value), version: clean(total.version), staffOnly };
    const times = { firstAt: new Date(total.firstAt), lastAt: new Date(total.lastAt) };
    return bugId
      ? [[JSON.stringify([bugId, key]), { bugId, ...key, deployments, ...times }] as const]
      : [];
  });
  const distinct = [...new Map(rows).values()];
  await raiseBugTallies(tx, distinct);
  await followTallies(tx, distinct);
}
