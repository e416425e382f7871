// Where the keyboard goes. The monkeys check that no button drops it.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { button, expect, open, pageUrl, press, test } from "./support/page.js";

test.use({ reducedMotion: "reduce" });

test("every workspace has its parts in one order, and the first Tab skips to its picture", async ({ page }) => {
  await open(page);
  for (const [workspace, picture] of [
    ["Garden", page.getByRole("application", { name: /^Garden/ })],
    ["Sample worlds", page.getByRole("application", { name: /^World/ })],
    ["Tiles", page.getByRole("application", { name: /^Map/ })],
    ["Lab", page.getByRole("heading", { name: "How far is your eye fooled?" })],
  ]) {
    await press(page, workspace);
    await expect(picture).toBeVisible();
    await button(page, "Skip to the picture").press("Enter");
    await expect(picture).toBeFocused();
    const order = workspace === "Lab" ? ["studio", "actions"] : ["bar", "strip", "studio", "actions"];
    const parts = page.locator(".pane:not([hidden]) :is(.bar, .strip, .studio, .actions)");
    await expect(parts).toHaveClass(order.map((part) => new RegExp(part)));
  }
});

test("Tab leaves a page that is in a frame", async ({ page }, info) => {
  const outer = info.outputPath("outer.html");
  writeFileSync(outer, `<iframe src="${pageUrl}" width="1240" height="640"></iframe><button>After</button>`);
  await page.goto(pathToFileURL(outer).href);
  const last = button(page.frameLocator("iframe"), "Export");
  await last.press("Tab");
  await last.evaluate(() => new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)));
  await expect(button(page, "After")).toBeFocused();
});

for (const [width, opener] of [
  [1280, "Export"],
  [900, "Menu"],
]) {
  test(`a dialog that is opened from ${opener} gives the focus back to it`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await open(page);
    for (const name of ["Poster", "Paste a link"]) {
      for (const each of new Set([opener, "Export", name])) await button(page, each).press("Enter");
      await expect(page.getByRole("dialog", { name })).toBeVisible();
      await page.keyboard.press("Escape");
      await expect(button(page, opener)).toBeFocused();
    }
  });
}
