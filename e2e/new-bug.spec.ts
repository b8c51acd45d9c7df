import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { countClicksFromDashboard } from "./support/clicks";
import { expect, test } from "./support/fixtures";

const PASSWORD = "k3Jd82hQx1Zt";

const report = (product: string, number: number) => `Bug ${number} - Leases expire during compaction
Product:\t${product}\tReporter:\tNoor Haddad
Component:\tEtcd\tSeverity:\thigh
Status:\tCLOSED ERRATA\tVersion:\t4.14

Description Noor Haddad 2024-03-02 09:15:00 UTC
Steps to Reproduce:
1. Start with ETCD_ROOT_PASSWORD=${PASSWORD}
2. Compact the store
Actual results: Every lease expires.
Expected results: Leases are renewed.

Comment 3 May Lin 2024-03-09 11:00:00 UTC
Verified on 4.15.2. Shipped in https://errata.test/errata/RHBA-2024:0420`;

const freeNumber = () => 1_000_000 + Math.floor(Math.random() * 1e9);
const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

async function paste(page: Page, text: string) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await expect(field(page, "Paste a report")).toBeFocused();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

async function choose(page: Page, label: string, option: string) {
  await page.getByRole("combobox", { name: label }).click();
  await page.getByRole("option", { name: option }).click();
}

async function file(page: Page) {
  await page.getByRole("button", { name: "File bug" }).click();
  await page.waitForURL(/\/bugs\/\d+$/);
  return Number(page.url().split("/").at(-1));
}

test("a reporter files by form, and the draft survives a reload without its secret", async ({
  pageAs,
  api,
  product,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_CONNECTION_RESET/);
  const page = await pageAs("reporter");
  await page.goto("/bugs/new");
  await page.getByRole("button", { name: "File bug" }).click();
  await expect(field(page, "Summary")).toBeFocused();
  await expectAccessible(page);

  await page.keyboard.type("Volumes stay attached");
  await field(page, "Step 1").focus();
  await page.keyboard.type("Attach a volume\nDelete its pod");
  await field(page, "Description").fill(`Signed in with password: ${PASSWORD}`);
  await expect(page.getByText("1 password will be redacted")).toBeVisible();
  await choose(page, "Product", product);
  await choose(page, "Component", "Storage");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(PASSWORD);

  // The bug is filed, but its answer is lost.
  await page.route(
    "**/api/v1/bugs",
    (route) => route.fetch().then(() => route.abort("connectionreset")),
    { times: 1 },
  );
  await page.reload();
  await page.getByRole("button", { name: "File bug" }).press("Enter");
  await expect(page.getByText("The server cannot be reached")).toBeVisible();
  await expect(page.getByRole("button", { name: "File bug" })).toBeFocused();

  await page.reload();
  await expect(field(page, "Step 2")).toHaveValue("Delete its pod");
  expect(await api.bugs.get({ id: await file(page) })).toMatchObject({
    summary: "Volumes stay attached",
    component: "Storage",
    description: "Signed in with password: [REDACTED]",
    steps: ["Attach a volume", "Delete its pod"],
  });
  expect((await api.search.bugs({ q: `product:${product}` })).total).toBe(1);

  await page.goto("/bugs/new");
  await expect(field(page, "Summary")).toBeEnabled();
  await expect(field(page, "Summary")).toBeEmpty();
});

test("a pasted report is reviewed, then filed as new, in three clicks", async ({
  page,
  api,
  product,
}) => {
  const clicks = await countClicksFromDashboard(page);
  await page
    .getByRole("navigation", { name: "Main" })
    .getByRole("link", { name: "New bug" })
    .click();
  await paste(page, report(product, freeNumber()).replace("Etcd", "Key store"));
  await expect(field(page, "Summary")).toHaveValue("Leases expire during compaction");
  await expect(page.getByText("Replaced 1 password")).toBeVisible();
  await expectAccessible(page);
  await field(page, "Expected result").fill("Leases live on.");

  await page
    .getByRole("group", { name: "Likely components" })
    .getByRole("button", { name: "Storage", exact: true })
    .click();
  const id = await file(page);
  expect(await clicks()).toBe(3);
  expect(await api.bugs.get({ id })).toMatchObject({
    product,
    component: "Storage",
    status: "NEW",
    severity: "high",
    expected: "Leases live on.",
    steps: ["Start with ETCD_ROOT_PASSWORD=[REDACTED]", "Compact the store"],
  });
  expect((await api.comments.list({ id })).items).toMatchObject([
    { number: 3, author: { name: "May Lin" } },
  ]);
});

test("an admin adds the report's product in place, and keeps its status and number", async ({
  page,
  api,
  product,
}) => {
  const number = freeNumber();
  await page.goto("/bugs/new");
  await paste(page, report(`${product} Edge`, number));
  await page.getByRole("button", { name: "Add the product and component" }).click();
  await expect(page.getByText("There is no product")).toBeHidden();
  await page.getByLabel("Keep its status and number").check();
  expect(await file(page)).toBe(number);
  expect(await api.bugs.get({ id: number })).toMatchObject({
    product: `${product} Edge`,
    resolution: "ERRATA",
    fixedIn: "4.15.2",
  });
});

test("a bug with the same signature shows before filing, and can be dismissed", async ({
  page,
  fileBug,
}) => {
  const error = (address: string) =>
    `E0302 09:00:00.000001 7 quota.go:41] failed to thaw the quota ledger at ${address}: ledger is sealed`;
  const known = await fileBug({
    summary: "The quota ledger stays sealed",
    actual: error("10.0.0.4"),
  });
  await page.goto("/bugs/new");
  await field(page, "Actual result").fill(error("172.30.8.1"));
  const suggestion = page.getByRole("listitem").filter({ hasText: `#${known.id} ` });
  await expect(suggestion).toContainText("Same signature");
  await expectAccessible(page);
  await suggestion.getByRole("button", { name: "Dismiss" }).click();
  await expect(suggestion).toBeHidden();
});

test("the example fills the form around what was typed, and can be undone", async ({ page }) => {
  await page.goto("/bugs/new");
  await field(page, "Description").fill("My own words.");
  await page.getByRole("button", { name: "Try an example" }).click();
  await expect(field(page, "Description")).toHaveValue(/^My own words\.\n\nThis report is made up/);
  await expect(field(page, "Step 3")).toHaveValue("Push any image");
  await page.getByRole("button", { name: "Undo paste" }).click();
  await expect(field(page, "Description")).toHaveValue("My own words.");
  await expect(field(page, "Summary")).toBeEmpty();
});
