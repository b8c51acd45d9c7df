import { expectAccessible } from "./support/accessibility";
import { countClicksFromDashboard } from "./support/clicks";
import { expect, test } from "./support/fixtures";

test.use({ role: "qa" });

test("QA signs off the most severe bug and is taken to the next", async ({
  page,
  api,
  product,
  fileBug,
}) => {
  const build = `5.2.0-${product}`;
  const ready = async (fields) =>
    api.bugs.transition({
      id: (await fileBug({ steps: ["Drain a node"], ...fields })).id,
      status: "ON_QA",
      fixedIn: build,
    });
  const minor = await ready({ summary: "A label is stale", severity: "low" });
  const urgent = await ready({ summary: "Drain never ends", severity: "urgent" });
  await page.goto("/qa");
  await page.getByLabel("Build", { exact: true }).selectOption(build);
  await expect(page.getByRole("list", { name: "Waiting bugs" }).getByRole("listitem")).toHaveText([
    /Drain never ends/,
    /A label is stale/,
  ]);
  await expect(page.getByRole("article")).toContainText("Drain never ends");
  await expectAccessible(page);

  await page.getByRole("button", { name: "Pass", exact: true }).click();
  await expect(page.getByRole("article")).toContainText("A label is stale");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: /A label is stale/ })).toBeFocused();
  // As the second half of a double click, which was meant for the bug before.
  await page
    .getByRole("button", { name: "Pass", exact: true })
    .dispatchEvent("click", { detail: 2 });
  await page.getByLabel("Notes").fill("The label stays");
  await page.getByRole("button", { name: "Fail", exact: true }).click();
  await expect(page.getByText("Nothing to verify")).toBeVisible();
  await expect(page.getByLabel("Build", { exact: true })).toHaveValue(build);
  expect((await api.bugs.get(urgent)).status).toBe("VERIFIED");
  expect(await api.bugs.get(minor)).toMatchObject({ status: "ASSIGNED", failedQa: true });
});

test("the next bug is taken and verified in three clicks", async ({
  page,
  api,
  product,
  fileBug,
}) => {
  const { id, summary } = await fileBug({ summary: `Drain never ends on ${product}` });
  await api.bugs.transition({ id, status: "ON_QA", fixedIn: `5.2.0-${product}` });
  const clicks = await countClicksFromDashboard(page);

  await page.getByRole("link", { name: "QA queue" }).click();
  // Other journeys' bugs wait in the queue too.
  await page.getByRole("list", { name: "Waiting bugs" }).getByText(summary).click();
  await expect(page.getByRole("article")).toContainText(summary);
  await page.getByRole("button", { name: "Pass", exact: true }).click();
  await expect.poll(async () => (await api.bugs.get({ id })).status).toBe("VERIFIED");
  expect(await clicks()).toBe(3);
});

test("the later of two sign-offs is shown the first, and loses nothing", async ({
  page,
  api,
  product,
  fileBug,
}) => {
  const build = `5.2.0-${product}`;
  const ready = async (summary) =>
    api.bugs.transition({ id: (await fileBug({ summary })).id, status: "ON_QA", fixedIn: build });
  const [disputed, agreed] = [await ready("Drain never ends"), await ready("A label is stale")];
  const button = (name) => page.getByRole("button", { name, exact: true });
  const notice = page.getByRole("article").getByRole("alert");
  await page.goto(`/qa?build=${build}`);

  await page.getByLabel("Notes").fill("It hangs on IPv6");
  await api.bugs.verify({ id: disputed.id, result: "pass", build });
  await button("Fail").click();
  await expect(notice).toContainText("Ada Admin passed it meanwhile");
  await expect(page.getByLabel("Notes")).toHaveValue("It hangs on IPv6");
  await expectAccessible(page);
  await button("Fail it anyway").click();
  await expect(page.getByRole("article")).toContainText("A label is stale");
  expect(await api.bugs.get(disputed)).toMatchObject({
    failedQa: true,
    verifications: [{ valid: false }, { notes: "It hangs on IPv6" }],
  });

  await page.getByLabel("Notes").fill("Fine on three nodes");
  await api.bugs.verify({ id: agreed.id, result: "pass", build });
  await button("Pass").click();
  await expect(notice).toContainText("passed it meanwhile");
  await button("Add as a comment").click();
  await expect(page.getByText("Nothing to verify", { exact: true })).toBeVisible();
  expect((await api.comments.list(agreed)).items.at(-1)?.text).toContain("Fine on three nodes");
});
