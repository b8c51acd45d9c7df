import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { startTlsProxy } from "./support/tls-proxy";

test.use({ role: null, ignoreHTTPSErrors: true });

async function createAdmin(page: Page) {
  await page.getByLabel("Your name").fill("Ada Okoye");
  await page.getByLabel("Email").fill("ada@example.org");
  await page.getByLabel("Password").fill("correct horse battery");
  await page.getByLabel("First product").fill("Nimbus");
  await page.getByLabel("Add sample data").uncheck();
  await page.getByRole("button", { name: "Create admin" }).click();
  await expect(page.getByRole("button", { name: "Account: Ada Okoye" })).toBeVisible();
}

test("the first visit creates the admin and a product, once", async ({
  page,
  pageAs,
  emptyTracker,
}) => {
  const { url } = await emptyTracker();
  await page.goto(`${url}/settings`);
  await expect(page).toHaveURL(`${url}/setup`);
  await expectAccessible(page);
  await createAdmin(page);

  await page.goto(`${url}/settings/products`);
  await expect(page.getByRole("link", { name: /Nimbus.*Installer/ })).toBeVisible();

  const latecomer = await pageAs(null);
  await latecomer.goto(`${url}/setup`);
  await expect(latecomer.getByRole("heading", { name: "Sign in" })).toBeVisible();
});

test("behind a TLS proxy it takes the printed link, and the cookie is secure", async ({
  page,
  emptyTracker,
}) => {
  const proxy = await startTlsProxy();
  const { url, server } = await emptyTracker({
    FIXLINE_URL: proxy.url,
    FIXLINE_TRUSTED_PROXIES: "1",
  });
  proxy.forwardTo(url);

  const answer = await page.goto(`${proxy.url}/settings`);
  await expect(page.getByRole("heading", { name: "Open the set-up link" })).toBeVisible();
  expect(answer?.headers()["strict-transport-security"]).toContain("max-age");
  await expectAccessible(page);

  await page.goto(/first admin, open (\S+)/.exec(server.output())?.[1] ?? "");
  await createAdmin(page);
  expect(new URL(page.url()).origin).toBe(proxy.url);
  expect(await page.context().cookies()).toMatchObject([
    { name: "__Host-fixline-session", secure: true, httpOnly: true },
  ]);

  await page.goto(`${proxy.url}/settings`);
  await page.getByRole("button", { name: "Save name" }).click();
  await expect(page.getByText("Name saved")).toBeVisible();
  await page.close();
  proxy.close();
});
