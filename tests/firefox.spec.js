// Firefox cannot report downloads, so this test reads what a person would see.

import { type } from "./support/garden.js";
import { button, expect, open, press, test } from "./support/page.js";

test("grow, walk, keep and reload", async ({ page }) => {
  await open(page);
  await type(page, "Seed", 41);
  await press(page, "Grow this example");
  // Large enough for the worker.
  await type(page, "Width", 48);
  await expect(page.getByRole("application", { name: "48 by 9" })).toBeVisible();

  await press(page, "Walk");
  await page.locator(".directions button:not([aria-disabled])").first().click();
  await expect(page.locator("#announcer")).toContainText("visited");
  const visited = await page.locator(".visited").textContent();
  await press(page, "Keep garden");

  await page.reload();
  await expect(page.getByRole("spinbutton", { name: "Seed" })).toHaveValue("41");
  await press(page, "Regrow unfrozen");
  await press(page, "My gardens");
  await button(page.getByRole("listitem", { name: "41" }), "Open").click();
  await press(page, "Walk");
  await expect(page.locator(".visited")).toHaveText(visited);
});
