import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { describeEachEngine, scratchDatabase, scratchLocation } from "@/test/databases";
import { insertRows } from "./dialect/insert-rows";
import { lockName } from "./dialect/locks";
import { MIGRATIONS_TABLE } from "./migrations";
import { openDatabase } from "./open-database";

describeEachEngine("the database", (engine) => {
  const scratch = scratchDatabase(engine);

  async function openAnother() {
    const location = await scratchLocation(engine);
    onTestFinished(() => location.remove());
    return { location, db: await openDatabase(location) };
  }

  test("a plain write outlives another transaction's rollback, which no read sees", async () => {
    const { db } = scratch;
    let plainWrite;
    const doomed = db.write(async (tx) => {
      await tx.setting.create({ data: { key: "doomed", value: tx.engine } });
      expect(await db.setting.count({ where: { key: "doomed" } })).toBe(0);
      plainWrite = db.setting.create({ data: { key: "kept", value: "yes" } }).then();
      // Time for it to join this transaction, if it were going to.
      await sleep(30);
      throw new Error("rolled back");
    });
    await expect(doomed).rejects.toThrow("rolled back");
    await plainWrite;
    expect(await db.setting.findMany()).toEqual([{ key: "kept", value: "yes" }]);
  });

  test.runIf(engine === "postgresql")("no connection compiles its queries", async () => {
    const ask = () => scratch.db.$queryRaw`SELECT current_setting('jit') AS jit`;
    expect((await Promise.all([ask(), ask(), ask()])).flat()).toEqual(
      Array(3).fill({ jit: "off" }),
    );
  });

  test("two clients that read and then write lose no update", async () => {
    const other = await openDatabase(scratch.location);
    await other.counter.create({ data: { name: "race", value: 0 } });
    const increments = Array.from({ length: 30 }, (_, n) =>
      (n % 2 ? other : scratch.db).write(async (tx) => {
        await lockName(tx, "race");
        const { value } = await tx.counter.findUniqueOrThrow({ where: { name: "race" } });
        await tx.counter.update({ where: { name: "race" }, data: { value: value + 1 } });
      }),
    );
    await Promise.all(increments);
    expect(await other.counter.findUnique({ where: { name: "race" } })).toMatchObject({
      value: 30,
    });
    await other.close();
  });

  test("a read is answered while any number of writes wait for one lock", async () => {
    const { db } = scratch;
    let waiting = [];
    await db.write(async (tx) => {
      await lockName(tx, "queue");
      waiting = Array.from({ length: 40 }, () => db.write((next) => lockName(next, "queue")));
      // Time for them to take every connection, if they were going to.
      await sleep(100);
      expect(await db.setting.count({ where: { key: "absent" } })).toBe(0);
    });
    await Promise.all(waiting);
  });

  test("insertRows skips rows that are there already", async () => {
    const rows = Array.from({ length: 5000 }, (_, n) => ({ name: `row ${n % 4500}`, value: n }));
    expect(await scratch.db.write((tx) => insertRows(tx, "Counter", rows))).toBe(4500);
  });

  test("one written by a newer release is refused", async () => {
    const { db, location } = await openAnother();
    await db.$executeRawUnsafe(`INSERT INTO ${MIGRATIONS_TABLE} (name) VALUES ('9999-future')`);
    await db.close();
    await expect(openDatabase(location)).rejects.toThrow(/newer Fixline.*9999-future/);
  });

  test("another application's is refused", async () => {
    const { db, location } = await openAnother();
    await db.$executeRawUnsafe(`DROP TABLE ${MIGRATIONS_TABLE}`);
    await db.close();
    await expect(openDatabase(location)).rejects.toThrow(/another application's tables/);
  });
});
