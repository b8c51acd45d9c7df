import { expect, test } from "vitest";
import { ENGINES } from "@/server/platform/database/database";
import { readMigrations } from "@/server/platform/database/migrations";
import { pendingMigration } from "./pending-migration";

test.each(ENGINES)("the schema has nothing that %s's migrations lack", async (engine) => {
  expect(await pendingMigration(engine)).toBe("");
});

test("both engines have the same migrations", () => {
  const [sqlite, postgresql] = ENGINES.map((engine) =>
    readMigrations(engine).map(({ name }) => name),
  );
  expect(sqlite).toEqual(postgresql);
});
