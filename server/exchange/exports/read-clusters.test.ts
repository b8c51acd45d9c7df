import { expect, test } from "vitest";
import { importContents } from "@/test/import-helpers";
import { describeWorld } from "@/test/world";
import { exportEverything } from "./export-everything";

describeWorld("exported clusters", (world) => {
  const put = (name: string, version: string) =>
    world.qa.api.clusters.report({ name, version, product: "Platform", platform: "aws" });
  const readAll = () =>
    Promise.all(["kept", "gone"].map((name) => world.qa.api.clusters.get({ name })));

  test("come back with their history, and rewind nothing that is newer", async () => {
    for (const version of ["4.2.1", "4.2.1", "4.2.2", "4.2.1"]) await put("kept", version);
    await put("gone", "4.1.0");
    await world.qa.api.clusters.edit({ name: "gone", retired: true });
    const before = await readAll();
    const lines = [];
    for await (const line of exportEverything(world.db)) lines.push(line);

    await world.db.cluster.deleteMany();
    await importContents(world.db, [lines.join("\n")]);
    expect(await readAll()).toEqual(before);

    await put("kept", "4.2.3");
    await put("gone", "4.1.1");
    const newer = await readAll();
    await importContents(world.db, [lines.join("\n")]);
    expect(await readAll()).toEqual(newer);
  });
});
