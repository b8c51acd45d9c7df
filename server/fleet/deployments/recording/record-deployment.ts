import type { Deployment, NewDeployment } from "@/contract/deployments";
import { DAY_MS } from "@/domain/durations";
import { refused } from "@/domain/errors";
import { requireStaff } from "@/domain/permissions/permissions";
import type { Context } from "@/server/platform/context";
import type { Database } from "@/server/platform/database/database";
import { findProduct } from "@/server/tracking/products/find-by-name";
import { publishEvidence } from "@/server/tracking/signatures/evidence-event";
import { announceNewFailures, announceRegressions } from "../explaining/announce";
import { findMatches } from "../explaining/find-matches";
import { lockDeployments, readTurn } from "../explaining/turns";
import { getDeployment } from "../reading/get-deployment";
import { findCutOff, queueExpiry } from "./expire-deployments";
import { readFacts } from "./read-facts";
import { readRun } from "./read-run";
import { storeDeployment } from "./store-deployment";

/** Clocks differ, but a time further ahead than this is a slip. */
const MOST_AHEAD_MS = DAY_MS;

export async function recordDeployment(
  context: Context,
  input: NewDeployment,
): Promise<Deployment> {
  requireStaff(context.actor, "record deployments");
  return getDeployment(context, await takeDeployment(context.db, input));
}

/** Returns its id. The log is weighed before the transaction, which therefore stays short. */
export async function takeDeployment(db: Database, input: NewDeployment): Promise<number> {
  const [product, turn] = await Promise.all([findProduct(db, input.product), readTurn(db)]);
  const facts = { ...readFacts(input), productId: product.id, sample: false };
  if (facts.at) checkTime(facts.at);

  const run = await readRun(db, input);
  const matches = await findMatches(db, run.errors);
  return db.write(async (tx) => {
    await lockDeployments(tx);
    const stored = await storeDeployment(tx, facts, { ...run, product: product.name, matches });
    await announceNewFailures(tx, stored.explained);
    // A person may have cleared the flag that it raised before.
    if (!stored.wasRegression) await announceRegressions(tx, stored.explained);
    if (stored.explained.length > 0 && turn !== (await readTurn(tx)))
      await publishEvidence(tx, { deploymentIds: [stored.id] });
    await queueExpiry(tx);
    return stored.id;
  });
}

function checkTime(at: Date): void {
  if (+at > Date.now() + MOST_AHEAD_MS)
    throw refused("TIME_AHEAD", `at: ${at.toISOString()} is in the future.`);
  const cutOff = findCutOff();
  if (cutOff && at < cutOff)
    throw refused(
      "TIME_EXPIRED",
      `at: this installation keeps no deployment from before ${cutOff.toISOString().slice(0, 10)}.`,
    );
}
