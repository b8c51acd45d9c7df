import { parseAdvisory } from "@/domain/bugs/advisory-name";
import type { AdvisoryState } from "@/domain/bugs/vocabulary";
import { refused } from "@/domain/errors";
import { joinShipped } from "@/domain/versions/shipped-versions";
import { findEarlierBuild } from "@/domain/workflow/fix-record";
import type { Transaction } from "@/server/platform/database/database";
import { insertRows } from "@/server/platform/database/dialect/insert-rows";
import { loadFixRecord } from "@/server/tracking/fixes/load-fix-record";
import type { BugChange } from "./bug-change";

interface Named {
  id: number;
  name: string;
}

/**
 * Whether a shipped advisory carries this fix: the one that is named, which is recorded as shipped
 * if it is new, or else one that the bug is on and that did not ship before its sign-off.
 */
export async function findShippedAdvisory(
  change: BugChange,
  named: string | null,
): Promise<boolean> {
  const { db, bug, at } = change;
  if (named === null) {
    const sinceSignOff = [{ shippedAt: null }, { shippedAt: { gte: bug.verifiedAt ?? at } }];
    return (
      (await db.advisory.count({
        where: {
          state: "shipped",
          bugs: { some: { bugId: bug.id, outdatedAt: null } },
          OR: sinceSignOff,
        },
      })) > 0
    );
  }
  const { name, kind, url } = parseAdvisory(named);
  const advisory =
    (await db.advisory.findUnique({ where: { name } })) ??
    (await db.advisory.create({
      data: {
        name,
        kind,
        url,
        state: "shipped",
        shippedAt: at,
        productId: bug.productId,
        release: bug.targetRelease,
      },
    }));
  if (advisory.state !== "shipped") return false;
  if (url && !advisory.url) await db.advisory.update({ where: { name }, data: { url } });
  await creditAgain(change, advisory);
  await joinAdvisory(change, advisory);
  return true;
}

/** Refuses to credit an advisory with a fix that came after it. The same fix may be named again. */
async function creditAgain(change: BugChange, advisory: Named): Promise<void> {
  const { db, bug } = change;
  const tie = { bugId: bug.id, advisoryId: advisory.id };
  const outdatedAt = (await db.advisoryBug.findFirst({ where: tie }))?.outdatedAt;
  if (!outdatedAt) return;
  const { history } = await loadFixRecord(db, bug.id);
  const unsaved = change.history.map((row) => ({ ...row, at: change.at }));
  const earlier = findEarlierBuild(bug.fixedIn, [...history, ...unsaved], outdatedAt);
  if (earlier) {
    throw refused(
      "EARLIER_ADVISORY",
      `${advisory.name} shipped this bug's earlier fix, in ${earlier}. Name the advisory that ships the new one.`,
    );
  }
  await db.advisoryBug.updateMany({ where: tie, data: { outdatedAt: null } });
  change.recordMembers("advisories", [], [advisory.name]);
}

/** Takes the bug's shipped-in from the advisories that carry its present fix. */
export async function creditShipping(change: BugChange): Promise<void> {
  const { db, bug } = change;
  const advisories = await db.advisory.findMany({
    where: { state: "shipped", bugs: { some: { bugId: bug.id, outdatedAt: null } } },
    select: { version: true },
  });
  const versions = advisories.map(({ version }) => version);
  change.set("shippedIn", joinShipped([bug.shippedIn, ...versions]));
}

export async function joinAdvisory(
  change: BugChange,
  advisory: Named,
  outdatedAt: Date | null = null,
): Promise<void> {
  const joined = await insertRows(change.db, "AdvisoryBug", [
    { advisoryId: advisory.id, bugId: change.bug.id, outdatedAt },
  ]);
  if (joined > 0) change.recordMembers("advisories", [], [advisory.name]);
}

export async function leaveAdvisories(
  changes: BugChange[],
  states: AdvisoryState[],
): Promise<void> {
  const db = changes[0]?.db;
  if (!db) return;
  const bugIds = changes.map(({ bug }) => bug.id);
  const left = await takeOffAdvisories(db, bugIds, states);
  for (const change of changes)
    change.recordMembers("advisories", left.get(change.bug.id) ?? [], []);
}

/** Takes the bugs off their advisories in these states, and returns those names for each bug. */
export async function takeOffAdvisories(
  tx: Transaction,
  bugIds: number[],
  states: AdvisoryState[],
): Promise<Map<number, string[]>> {
  const names = new Map<number, string[]>();
  if (states.length === 0) return names;
  const where = { bugId: { in: bugIds }, advisory: { state: { in: states } } };
  const left = await tx.advisoryBug.findMany({
    where,
    select: { bugId: true, advisory: { select: { name: true } } },
  });
  if (left.length > 0) await tx.advisoryBug.deleteMany({ where });
  for (const { bugId, advisory } of left)
    names.set(bugId, [...(names.get(bugId) ?? []), advisory.name]);
  return names;
}
