import type { Page } from "@playwright/test";

/** Opens the dashboard, and gives a function that tells how many clicks have been made since. */
export async function countClicksFromDashboard(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(() =>
    addEventListener(
      "pointerdown",
      () => sessionStorage.setItem("clicks", String(Number(sessionStorage.getItem("clicks")) + 1)),
      true,
    ),
  );
  await page.goto("/");
  return () => page.evaluate(() => Number(sessionStorage.getItem("clicks")));
}
