import { expect, test } from "vitest";
import { hiddenBugsSql } from "@/server/access/visibility";
import { queryRows, sql } from "@/server/platform/database/sql";
import { describeWorld } from "@/test/world";

describeWorld("the total of a list without filters", (world) => {
  const countListed = async () => (await world.qa.api.search.bugs({ limit: 1 })).total;

  test("follows bugs that are filed, imported, rolled back and removed", async () => {
    const [{ id }] = await Promise.all([1, 2, 3].map(() => world.reporter.file()));
    expect(await countListed()).toBe(3);

    await world.admin.api.samples.add();
    expect(await countListed()).toBe(await world.db.bug.count());
    await world.admin.api.samples.remove();
    expect(await countListed()).toBe(3);

    const abandoned = world.db.write(async (tx) => {
      await tx.bug.delete({ where: { id } });
      throw new Error("Abandoned");
    });
    await expect(abandoned).rejects.toThrow("Abandoned");
    expect(await countListed()).toBe(3);
  });

  test("leaves out the confidential bugs of others", async () => {
    const open = await countListed();
    await world.reporter.file({ confidential: true });
    await world.qa.file({ confidential: true });
    await world.admin.api.installation.editAccess({ publicReading: true });
    const readers = [world.nobody, world.stranger, world.reporter, world.qa];
    const pages = await Promise.all(readers.map(({ api }) => api.search.bugs({})));
    expect(pages.map(({ total }) => total - open)).toEqual([0, 0, 1, 2]);
    for (const { items, total } of pages) expect(items).toHaveLength(total);
  });

  test("on SQLite, finds the hidden bugs without reading the others", async ({ skip }) => {
    skip(world.db.engine !== "sqlite", "PostgreSQL reads a table this small whole.");
    const hidden = sql`SELECT count(*) FROM "Bug" b WHERE ${hiddenBugsSql(null, "b")}`;
    expect(await queryRows(world.db, sql`EXPLAIN QUERY PLAN ${hidden}`)).toMatchObject([
      { detail: expect.stringContaining("Bug_confidential_idx") },
    ]);
  });
});
