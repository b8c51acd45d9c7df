import type { Transaction } from "@/server/platform/database/database";

/** After a setback, the changes, builds and shipped advisories of the fix so far speak of an earlier one. */
export async function outdateFix(tx: Transaction, bugId: number, at: Date): Promise<void> {
  const [current, data] = [{ bugId, outdatedAt: null }, { outdatedAt: at }];
  // A change that is still open was in no build that failed, so it may yet be the fix.
  await tx.bugCodeChange.updateMany({ where: { ...current, change: { state: "merged" } }, data });
  await tx.buildBug.updateMany({ where: current, data });
  await tx.advisoryBug.updateMany({ where: { ...current, advisory: { state: "shipped" } }, data });
}
