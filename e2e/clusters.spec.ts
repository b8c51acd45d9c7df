import { createKey } from "@/server/access/accounts/create-key";
import { faultLine, ship } from "@/test/faults";
import { runFixline } from "@/test/fixline-process";
import { expectAccessible } from "./support/accessibility";
import { countClicksFromDashboard } from "./support/clicks";
import { expect, test } from "./support/fixtures";
import { PEOPLE } from "./support/people";
import { uniqueFault } from "./support/unique-fault";

test.use({ role: "developer" });

test("a bug lists its clusters, and follows its fields and their retirement", async ({
  page,
  api,
  product,
  fileBug,
}) => {
  const log = faultLine(uniqueFault());
  const { id } = await fileBug({ actual: log, version: "4.14.3" });
  await page.goto(`/bugs/${id}`);
  const clusters = page.getByRole("region", { name: "Clusters" });
  await expect(clusters).toBeHidden();

  const [hit, quiet, early] = ["hit/a b", "quiet", "early"].map((name) => `${product}-${name}`);
  const failure = { product, version: "4.14.3", outcome: "failed", text: log } as const;
  await api.deployments.record({ ...failure, cluster: hit, platform: "aws" });
  await api.clusters.report({ name: quiet, product, version: "4.14.4", platform: "gcp" });
  await api.clusters.report({ name: early, product, version: "4.14.1", platform: "aws" });
  await page.reload();
  const rows = clusters.getByRole("row").filter({ has: page.getByRole("link") });
  await expect(rows).toHaveText([/hit.*Affected/, /quiet.*Exposed/]);
  await expect(clusters).toContainText("counts from 4.14.3");

  for (const [field, value] of [
    ["Introduced in", "4.14.0"],
    ["Platform", "aws"],
  ]) {
    await page.getByRole("button", { name: `${field}:` }).click();
    await page.getByRole("combobox", { name: field }).fill(value);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("button", { name: `${field}: ${value}` })).toBeVisible();
  }
  await expect(rows).toHaveText([/hit.*Affected/, /early.*Exposed/]);
  await expectAccessible(page);

  await clusters.getByRole("link", { name: hit }).click();
  await expect(page.getByRole("region", { name: "Deployments" })).toContainText("4.14.3");
  await page.getByRole("button", { name: "Retire" }).click();
  await expect(page.getByRole("button", { name: "Bring back" })).toBeVisible();
  await page.goBack();
  await expect(rows).toHaveText([/early.*Exposed/]);
});

test("an operator goes from a cluster to the version that it needs, and sees what that risks", async ({
  pageAs,
  api,
  tracker,
  product,
  fileBug,
}) => {
  const [log, cluster] = [faultLine(uniqueFault()), `0-${product}`];
  const { id } = await fileBug({ summary: "Leases are corrupted", actual: log, version: "4.14.2" });
  await ship(api, id, "4.14.9");
  await api.builds.record({ product, name: "4.14.9", released: true });
  const risk = await fileBug({
    summary: "Routes flap",
    introducedIn: "4.14.8",
    workaround: "Restart the router.",
  });
  await api.diagnose.run({ text: log, product, version: "4.14.3", cluster, record: true });
  await expect.poll(async () => (await api.clusters.list({ product })).total).toBe(1);

  const page = await pageAs("reporter");
  const countClicks = await countClicksFromDashboard(page);
  await page.getByRole("link", { name: "Clusters", exact: true }).click();
  await expect(page.getByRole("row", { name: cluster })).toContainText("Leases are corrupted");
  await expectAccessible(page);
  await page.getByRole("link", { name: cluster }).click();
  await expect(page.getByText("Upgrade to 4.14.9")).toBeVisible();
  await expect(page.getByRole("button", { name: "Retire" })).toBeHidden();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Upgrade check" }).click();
  await expect(page.getByRole("region", { name: "Fixes gained" })).toContainText("Leases");
  await expect(page.getByRole("region", { name: "Risks taken" })).toContainText(
    "Restart the router.",
  );
  expect(await countClicks()).toBe(3);
  await expectAccessible(page);

  const to = page.getByLabel("To", { exact: true });
  await to.fill("soon");
  await to.press("Enter");
  await expect(page.getByRole("main").getByRole("alert")).toContainText(
    '"soon" is neither a version',
  );
  await page.goBack();
  await expect(to).toHaveValue("4.14.9");

  const { key } = await createKey(tracker.db, {
    email: PEOPLE.reporter.email,
    name: "Upgrades",
    scope: "read",
  });
  const env = { FIXLINE_URL: tracker.url, FIXLINE_API_KEY: key };
  const question = ["upgrade-check", "--product", product, "--from", "4.14.3", "--to", "4.14.9"];
  const { code, stdout } = await runFixline({ dataFolder: tracker.dataFolder, env }, [
    ...question,
    "--strict",
  ]);
  expect(stdout).toContain(
    `Risks taken: 1\n  Bug ${risk.id}: Routes flap\n    Introduced in 4.14.8.\n    Workaround: Restart the router.`,
  );
  expect(code).toBe(2);
});

test("editing a cluster keeps an upgrade that came meanwhile, and adding one overwrites none", async ({
  page,
  api,
  product,
}) => {
  const name = `edited-${product}`;
  await api.clusters.report({ name, product, version: "4.14.3" });
  await page.goto(`/clusters/${name}`);
  await page.getByRole("button", { name: "Edit" }).click();
  await page.getByRole("textbox", { name: "Platform" }).fill("aws");
  await api.clusters.report({ name, product, version: "4.14.5" });
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.goto("/clusters");
  await page.getByRole("button", { name: "Add a cluster" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name").fill(name);
  await dialog.getByLabel("Version").fill("1.0.0");
  await dialog.getByRole("button", { name: "Add" }).click();
  await expect(dialog).toContainText(`There is already a cluster named ${name}.`);
  expect(await api.clusters.get({ name })).toMatchObject({ version: "4.14.5", platform: "aws" });
});
