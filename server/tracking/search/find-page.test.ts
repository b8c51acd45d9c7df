import { expect, test } from "vitest";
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
});
