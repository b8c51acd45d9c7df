import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { handleApiRequest } from "@/server/apis/rest/handle-api-request";
import { openDatabase } from "@/server/platform/database/open-database";
import { type Caller, describeWorld } from "@/test/world";
import { runOnce } from "./run-once";

describeWorld("Idempotency-Key", (world) => {
  const bug = (summary: string, component = "Etcd") => ({
    product: "Platform",
    component,
    summary,
  });
  const countFiled = (summary: string) => world.db.bug.count({ where: { summary } });

  async function post(caller: Pick<Caller, "db" | "key">, path: string, key: string, body: object) {
    const headers = { authorization: `Bearer ${caller.key}`, "idempotency-key": key };
    const request = new Request(`http://localhost/api/v1${path}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    const response = await handleApiRequest(caller.db, request);
    return {
      status: response.status,
      replayed: response.headers.has("idempotent-replayed"),
      body: await response.json(),
    };
  }

  test("a retry gets the first answer, and files nothing", async () => {
    const first = await post(world.qa, "/bugs", "retry", bug("Retried"));
    expect(first).toMatchObject({ status: 200, replayed: false });
    expect(await post(world.qa, "/bugs", "retry", bug("Retried"))).toEqual({
      ...first,
      replayed: true,
    });
    expect(await countFiled("Retried")).toBe(1);
  });

  test("a diagnosis is recorded once", async () => {
    const body = { text: "Error: cannot mount the larch volume: bad superblock", record: true };
    const first = await post(world.qa, "/diagnose", "record", body);
    expect(first.body.recorded.sightings).toBe(1);
    expect(await post(world.qa, "/diagnose", "record", body)).toEqual({ ...first, replayed: true });
  });

  test("retries that race, on two replicas, file once and hear the same", async () => {
    const replica = { db: await openDatabase(world.location), key: world.qa.key };
    const callers = [world.qa, replica, world.qa, replica, world.qa, replica];
    const answers = await Promise.all(
      callers.map((caller) => post(caller, "/bugs", "race", bug("Raced"))),
    );
    await replica.db.close();
    expect(answers.map(({ status }) => status)).toEqual(callers.map(() => 200));
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
    expect(await countFiled("Raced")).toBe(1);
  });

  test("a key is one person's, for one request", async () => {
    await post(world.qa, "/bugs", "shared", bug("Twice"));
    expect((await post(world.qa, "/bugs", "shared", bug("Other"))).body.code).toBe(
      "IDEMPOTENCY_KEY_REUSED",
    );
    expect((await post(world.developer, "/bugs", "shared", bug("Twice"))).replayed).toBe(false);
    expect([await countFiled("Twice"), await countFiled("Other")]).toEqual([2, 0]);
    expect((await post(world.qa, "/bugs", "k".repeat(256), bug("Long"))).status).toBe(400);
  });

  test("a refusal does not use the key up", async () => {
    expect(
      (await post(world.qa, "/bugs", "mend", bug("Mended", "Nowhere"))).status,
    ).toBeGreaterThan(399);
    expect((await post(world.qa, "/bugs", "mend", bug("Mended"))).status).toBe(200);
  });

  test("a remembered answer cannot be read from the database", async () => {
    const { body } = await post(world.qa, "/keys", randomUUID(), { name: "CI" });
    for (const { answer } of await world.db.idempotentWrite.findMany()) {
      expect(answer + Buffer.from(answer ?? "", "base64url").toString()).not.toContain(body.key);
    }
  });

  test("a write whose server died before answering is not made again", async () => {
    const keyed = { key: "crash", request: {}, patienceMs: 0 };
    const writeAndDie = () =>
      runOnce(world.qa, keyed, async (db) => {
        await db.write((tx) =>
          tx.setting.create({ data: { key: randomUUID(), value: "written" } }),
        );
        throw new Error("died");
      });
    await expect(writeAndDie()).rejects.toThrow("died");
    await expect(writeAndDie()).rejects.toMatchObject({ code: "IDEMPOTENCY_KEY_IN_USE" });
    expect(await world.db.setting.count({ where: { value: "written" } })).toBe(1);
  });

  test("a key is forgotten after a day", async () => {
    await post(world.qa, "/bugs", "old", bug("Yesterday"));
    await world.db.idempotentWrite.updateMany({
      data: { createdAt: new Date(Date.now() - 25 * 3_600_000) },
    });
    await post(world.qa, "/bugs", "new", bug("Today"));
    expect(await world.db.idempotentWrite.count()).toBe(1);
  });
});
