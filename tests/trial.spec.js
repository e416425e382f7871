// What a user may do while a worker tries how to match a sample.

import { holdWorkers } from "./support/holds.js";
import { expectState, exportedMap, grown, openGrown, village } from "./support/maps.js";
import { button, drop, expect, notice, stored, test } from "./support/page.js";

const trying = (page) => page.getByText("Trying which matching suits this sample…");
const chosen = (page) => page.getByText(/^Chose \w+ matching/);
const release = (page) => page.evaluate(() => window.releaseWorkers());

test.use({ reducedMotion: "reduce" });

test.beforeEach(async ({ page }) => {
  await openGrown(page, "Tiles");
  await page.evaluate(holdWorkers, "trial");
  await drop(page, village());
  await expect(trying(page)).toBeVisible();
});

test("Undo and a reload lose nothing, and the map is the same", async ({ page }) => {
  await button(page, "Undo").click();
  await expect(button(page, "Islands")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => page.evaluate(() => window.heldWorkers.size)).toBe(0);
  await button(page, "Redo").click();
  await expect.poll(async () => Object.keys((await stored(page, "tiles"))?.files ?? {})).toContain("village.tmx");
  await expect(trying(page)).toBeVisible();

  await page.reload();
  await grown(page);
  const [map, words] = [await exportedMap(page), await chosen(page).textContent()];
  await button(page, "Islands").click();
  await drop(page, village());
  await expect(chosen(page)).toHaveText(words);
  expect(await exportedMap(page)).toEqual(map);
});

test("a second source gets a finding of its own, and its seeds wait for it", async ({ page }) => {
  await button(page, "Tulip fields").click();
  await button(page, "Choose from several").click();
  await release(page);
  await expect(page.getByText("Press one to take it.")).toBeVisible();
  await expect(chosen(page)).toHaveText("Chose cross matching, which suits this sample.");
});

test("if the worker dies, the run stops and the next one tries again", async ({ page }) => {
  await page.evaluate(() => [...window.heldWorkers][0].dispatchEvent(new ErrorEvent("error")));
  await expect(notice(page)).toContainText("Your work is safe");
  await expectState(page, "idle");
  await release(page);
  await button(page, "Grow a map").click();
  await grown(page);
});
