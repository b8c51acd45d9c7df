import type { Transaction } from "@/server/platform/database/database";
import { lockName } from "@/server/platform/database/dialect/locks";

const COUNTER = "bug";
const WIDEST_WINDOW = 10_000;

/** Takes the next free local numbers, skipping those that imported bugs hold or are `reserved` for. */
export async function allocateNumbers(
  tx: Transaction,
  count: number,
  reserved?: ReadonlySet<number>,
): Promise<number[]> {
  const { numbers, last } = await findFreeNumbers(tx, count, reserved);
  await moveCounter(tx, last);
  return numbers;
}

/** For an import to call, or the next filing would have to step over every bug that it brought. */
export async function passTakenNumbers(tx: Transaction): Promise<void> {
  const { last: firstFree } = await findFreeNumbers(tx, 1);
  await moveCounter(tx, firstFree - 1);
}

/** Held by whoever is about to create bugs, with local numbers or with kept ones. */
export function lockNumbers(tx: Transaction): Promise<void> {
  return lockName(tx, "bug numbers");
}

async function findFreeNumbers(
  tx: Transaction,
  count: number,
  reserved?: ReadonlySet<number>,
): Promise<{ numbers: number[]; last: number }> {
  await lockNumbers(tx);
  let last = (await tx.counter.findUnique({ where: { name: COUNTER } }))?.value ?? 0;
  const numbers: number[] = [];
  // The window widens, so that a long run of imported numbers is passed in a few queries.
  for (let width = count; numbers.length < count; width = Math.min(width * 4, WIDEST_WINDOW)) {
    const end = last + width;
    const rows = await tx.bug.findMany({
      where: { id: { gt: last, lte: end } },
      select: { id: true },
    });
    const taken = new Set(rows.map((row) => row.id));
    while (last < end && numbers.length < count) {
      last++;
      if (!taken.has(last) && !reserved?.has(last)) numbers.push(last);
    }
  }
  return { numbers, last };
}

async function moveCounter(tx: Transaction, value: number): Promise<void> {
  await tx.counter.upsert({
    where: { name: COUNTER },
    create: { name: COUNTER, value },
    update: { value },
  });
}
