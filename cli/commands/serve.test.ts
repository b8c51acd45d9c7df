import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { sqliteFile } from "@/server/platform/database/dialect/open-sqlite";
import { MIGRATIONS_TABLE } from "@/server/platform/database/migrations";
import { runFixline, type Installation } from "@/test/fixline-process";
import { addAdmin, emptyInstallation, serve, statusOf } from "@/test/served-installation";

describe("a start that fails says why in one line", () => {
  async function expectRefusal(installation: Installation, reason: RegExp, port = 0) {
    const { code, stdout, stderr } = await runFixline(installation, [
      "serve",
      "--port",
      String(port),
    ]);
    expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
    expect(stderr).toMatch(/^fixline: [^\n]+\n$/);
    expect(stderr).toMatch(reason);
    expect(stderr).not.toContain("hunter2");
  }

  /** A port on which something hangs up on every caller. */
  async function occupyPort() {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => void server.close());
    return (server.address() as AddressInfo).port;
  }

  test("a busy port", async () => {
    await expectRefusal(
      await emptyInstallation("sqlite"),
      /Port \d+ is in use/,
      await occupyPort(),
    );
  });

  test("a data folder that cannot be made", async () => {
    const file = join((await emptyInstallation("sqlite")).dataFolder, "file");
    writeFileSync(file, "");
    await expectRefusal({ dataFolder: join(file, "data") }, /Set FIXLINE_DATA/);
  });

  test("an unreachable database", async () => {
    const url = `postgres://fixline:hunter2@127.0.0.1:${await occupyPort()}/bugs`;
    await expectRefusal({ ...(await emptyInstallation("sqlite")), url }, /Check DATABASE_URL/);
  });

  test("a database from a newer release", async () => {
    const installation = await emptyInstallation("sqlite");
    await addAdmin(installation);
    new Sqlite(sqliteFile(installation.dataFolder))
      .exec(`INSERT INTO ${MIGRATIONS_TABLE} VALUES ('9999-future')`)
      .close();
    await expectRefusal(installation, /newer Fixline/);
  });

  test("a wrong setting", async () => {
    const env = { FIXLINE_SECRET: "hunter2" };
    await expectRefusal({ ...(await emptyInstallation("sqlite")), env }, /FIXLINE_SECRET must/);
  });
});

test("requests are logged and counted without their query; metrics need their token", async () => {
  const env = { FIXLINE_LOG_LEVEL: "debug", FIXLINE_METRICS_TOKEN: "scraper" };
  const installation = { ...(await emptyInstallation("sqlite")), env };
  const admin = await addAdmin(installation);
  const server = await serve(installation);
  await admin.call(server, "/products?q=hunter2");

  expect(await statusOf(server, "/metrics")).toBe(401);
  const metrics = await fetch(`${server.url}/metrics`, {
    headers: { authorization: "Bearer scraper" },
  });
  expect(await metrics.text()).toContain(
    '_count{method="GET",route="/api/v1/products",status="200"} 1',
  );
  await expect.poll(server.output).toContain('"path":"/api/v1/products","status":200');
  expect(server.output()).not.toMatch(/hunter2|scraper|fxl_/);
});

test("the API compresses for other machines, and believes no header that it sets itself", async () => {
  const env = { FIXLINE_TRUSTED_PROXIES: "1" };
  const server = await serve({ ...(await emptyInstallation("sqlite")), env });
  const ask = (headers: Record<string, string>) =>
    fetch(`${server.url}/api/v1/openapi.json`, { headers });
  const afar = { "x-forwarded-for": "192.0.2.7" };

  const compressed = await ask(afar);
  expect(compressed.headers.get("content-encoding")).toBe("gzip");
  expect(compressed.headers.get("content-security-policy")).toContain("default-src 'none'");
  for (const plain of [await ask({}), await ask({ ...afar, "accept-encoding": "br, gzip;q=0" })]) {
    expect(plain.headers.get("content-encoding")).toBeNull();
    expect(await plain.text()).toBe(await compressed.clone().text());
  }

  const setUp = await fetch(`${server.url}/api/v1/setup`, {
    method: "POST",
    headers: { ...afar, "x-fixline-local": "true" },
    body: JSON.stringify({ name: "Mal", email: "mal@example.com", password: "long enough by far" }),
  });
  expect(setUp.status).toBe(403);
});

test("SIGTERM lets a request finish, and what was acknowledged outlives SIGKILL", async () => {
  const installation = await emptyInstallation("sqlite");
  const admin = await addAdmin(installation);
  const first = await serve(installation);
  const comments = await admin.fileFirstBug(first);

  const finishPost = await admin.beginPost(first, comments);
  const exitCode = first.stop();
  await expect.poll(first.output).toContain("stopping");
  await expect(statusOf(first, "/api/health")).rejects.toThrow("fetch failed");
  expect(await finishPost({ text: "During the drain" })).toBe(200);
  expect(await exitCode).toBe(0);

  const second = await serve(installation);
  await admin.call(second, comments, { text: "Before the crash" });
  await second.stop("SIGKILL");
  expect((await admin.call(await serve(installation), comments)).body.total).toBe(2);
});

// Without privileges no disk can be filled, but a limit on file size refuses writes just as well.
test.skipIf(process.platform === "win32")(
  "a full disk refuses the write and damages nothing",
  async () => {
    const installation = await emptyInstallation("sqlite");
    const admin = await addAdmin(installation);
    const launcher = ["sh", "-c", 'ulimit -f 4096 && exec "$@"', "sh"];
    const cramped = await serve({ ...installation, launcher });
    const comments = await admin.fileFirstBug(cramped);

    const comment = { text: "The member never joined. ".repeat(8000) };
    let kept = 0;
    let answer;
    while ((answer = await admin.call(cramped, comments, comment)).status === 200 && kept < 100)
      kept++;
    expect(answer).toMatchObject({ status: 503, body: { code: "DISK_FULL" } });
    expect((await admin.call(cramped, comments)).body.total).toBe(kept);
    await cramped.stop("SIGKILL");

    const roomy = await serve(installation);
    expect((await admin.call(roomy, comments, comment)).status).toBe(200);
    expect((await admin.call(roomy, comments)).body.total).toBe(kept + 1);
    const file = new Sqlite(sqliteFile(installation.dataFolder), { readonly: true });
    expect(file.pragma("integrity_check", { simple: true })).toBe("ok");
    file.close();
  },
);
