import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";

test.use({ role: null });

test("sample data comes with the first visit, goes in one step, and can come back", async ({
  page,
  emptyTracker,
}) => {
  const { url, db } = await emptyTracker();
  await page.goto(`${url}/setup`);
  await page.getByLabel("Your name").fill("Ada Okoye");
  await page.getByLabel("Email").fill("ada@example.org");
  await page.getByLabel("Password").fill("correct horse battery");
  await expect(page.getByLabel("Add sample data")).toBeChecked();
  await page.route("**/api/v1/samples", (route) => route.abort("connectionrefused"), { times: 1 });
  await page.getByRole("button", { name: "Create admin" }).click();
  await expect(page.getByText("the sample data was not added")).toBeVisible();
  await page.getByRole("button", { name: "Try again" }).click();

  const banner = page.getByRole("region", { name: "Sample data" });
  await expect(banner).toContainText("made up", { timeout: 30_000 });
  await page.goto(url);
  await expect(page.getByRole("link", { name: /Nightly etcd backup/ }).first()).toBeVisible();
  await expectAccessible(page);

  await banner.getByRole("button", { name: "Remove sample data" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByText("No bugs yet")).toBeVisible();
  await expect(banner).toBeHidden();
  expect(await db.bug.count()).toBe(0);

  await page.reload();
  await page.getByRole("button", { name: "Add sample data" }).click();
  await expect(banner).toBeVisible({ timeout: 30_000 });
});
