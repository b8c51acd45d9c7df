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
});
