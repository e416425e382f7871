// Exports that take a while: their progress, Cancel, and what may happen meanwhile.

import { readFile } from "node:fs/promises";
import { holdWorkers } from "./support/holds.js";
import { openGarden, savedPlan, type } from "./support/garden.js";
import { grown, openGrown } from "./support/maps.js";
import { button, download, expect, expectAccessible, notice, open, phone, press, test } from "./support/page.js";

const cards = (page) => page.locator(".export:visible");
const workers = (page) => page.evaluate(() => window.heldWorkers.size);
const release = (page) => page.evaluate(() => window.releaseWorkers());

function watchDownloads(page) {
  const files = [];
  page.on("download", (file) => files.push(file));
  return files;
}

test.use({ reducedMotion: "reduce" });

test("an export is of the garden at its press, and a second press gives no second file", async ({ page }) => {
  await openGarden(page);
  const { bytes } = await download(page, "Garden as SVG");
  await page.evaluate(holdWorkers);
  const files = watchDownloads(page);
  for (let presses = 0; presses < 2; presses++) {
    await button(page, "Export").press("Enter");
    await button(page, "Garden as SVG").press("Enter");
  }
  await expect(page.getByRole("status").getByText(/^Making .* 7\.svg…$/)).toBeVisible();
  expect(await workers(page)).toBe(1);

  await button(page, "Snow").click();
  await type(page, "Width", 5);
  await expect(page.getByRole("application", { name: "5 by 9" })).toBeVisible();
  await release(page);
  await expect.poll(() => files.length).toBe(1);
  expect((await readFile(await files[0].path())).equals(bytes)).toBe(true);
  expect(await workers(page)).toBe(0);
});

test("Cancel ends one export and its worker, and leaves the other", async ({ page }) => {
  await openGrown(page, "Tiles");
  await page.evaluate(holdWorkers);
  const files = watchDownloads(page);
  await press(page, "Map as PNG");
  await press(page, "Map as JSON");
  await expect(cards(page)).toHaveCount(2);
  await expectAccessible(page);

  await button(cards(page).first(), "Cancel export").press("Enter");
  await expect(page.locator("#announcer")).toHaveText("The export is cancelled.");
  expect(await workers(page)).toBe(1);
  await release(page);
  await expect.poll(() => files.map((file) => file.suggestedFilename().split(".").pop())).toEqual(["json"]);
  await button(page, "Dismiss").click();
  await expect(cards(page)).toHaveCount(0);
});

test("the bar follows the drawing", async ({ page }) => {
  await openGrown(page, "Tiles");
  await page.evaluate(holdWorkers);
  await press(page, "Map as PNG");
  const bar = await page.getByRole("progressbar", { name: "Export" }).elementHandle();
  await release(page);
  await expect(cards(page)).toContainText("is ready");
  expect(await bar.evaluate((bar) => bar.value)).toBeGreaterThan(0.5);
});

test("an export that is refused, or whose worker dies, says why", async ({ page }) => {
  await open(page, "Tiles");
  await type(page, "Width", 300);
  await expect(page.getByRole("spinbutton", { name: "Width" })).toHaveValue("300");
  await grown(page);
  await press(page, "Map as PNG");
  await expect(notice(page)).toContainText(/\.png was not saved\. The picture would be 19200 × 1024 pixels/);

  await page.evaluate(holdWorkers);
  await press(page, "Map as JSON");
  await page.evaluate(() => window.heldWorkers.forEach((worker) => worker.dispatchEvent(new ErrorEvent("error"))));
  await expect(notice(page)).toContainText(/\.json was not saved\..*Your work is safe/);
  await expect(cards(page)).toHaveCount(0);
  expect(await workers(page)).toBe(0);
});

test("the browser asks before a reload cuts a long export short, and only then", async ({ page }) => {
  const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await openGarden(page);
  await page.evaluate(holdWorkers);
  expect(await asks()).toBe(false);
  await press(page, "Garden as SVG");
  await expect(cards(page)).toBeVisible();
  expect(await asks()).toBe(true);
  await release(page);
  await expect(cards(page)).toContainText("is ready");
  expect(await asks()).toBe(false);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("an export that began in a dialog can be cancelled there, or after it has closed", async ({ page }) => {
    const plan = await openGarden(page);
    await page.evaluate(holdWorkers);
    await press(page, "Poster");
    await button(page, "Poster as SVG").tap();
    await expect(button(page.getByRole("dialog"), "Cancel export")).toBeInViewport({ ratio: 0.99 });
    await page.keyboard.press("Escape");
    await button(page, "Cancel export").tap();
    // The preview's worker has gone with its dialog.
    await expect.poll(() => workers(page)).toBe(0);
    expect(await savedPlan(page)).toEqual(plan);
  });
});
