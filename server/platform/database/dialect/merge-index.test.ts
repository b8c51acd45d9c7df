import { expect, test } from "vitest";
import { describeWorld } from "@/test/world";
import { keepIndexMerged } from "./merge-index";

describeWorld("merging the search index", (world) => {
  test("leaves no word pending, and every word found", async () => {
    const { id } = await world.qa.file({ summary: "The winch slips" });
    await keepIndexMerged(world.db)();
    if (world.db.engine === "postgresql") {
      const pending = world.db
        .$queryRaw`SELECT gin_clean_pending_list('"SearchIndex"')::int AS pages`;
      expect(await pending).toEqual([{ pages: 0 }]);
    }
    expect((await world.qa.api.search.bugs({ q: "winch" })).items).toMatchObject([{ id }]);
  });
});
