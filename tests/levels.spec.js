// Making a map into a level that can be walked.

import { exportedMap, openGrown, tileFixtures, village } from "./support/maps.js";
import { button, drop, expect, expectAccessible, stored, test } from "./support/page.js";

test.use({ reducedMotion: "reduce" });

test("a level is blocked by a property, has points, and outlasts Undo and a reload", async ({ page }) => {
  await openGrown(page, "Tiles");
  await drop(page, village());
  await expect(page.getByText("Tiled map", { exact: true })).toBeVisible();
  await page.getByText("Level", { exact: true }).click();
  const collides = page
    .getByRole("group", { name: "Blocked by" })
    .getByRole("button", { name: "property:collides", exact: true });
  await collides.click();
  await button(page, "Add a point").click();
  await page.getByLabel("Point name").fill("chest");
  await button(page, "Add a point").click();
  const chests = page.getByRole("group", { name: "Points named chest" }).getByLabel("How many");
  await chests.fill("3");
  await chests.press("Enter");
  await expect(page.getByText(/Points: spawn .*chest .*chest .*chest /)).toBeVisible();
  const { points } = await exportedMap(page);
  expect(points.map(({ name }) => name)).toEqual(["spawn", "chest", "chest", "chest"]);

  await button(page, "Undo").click();
  await expect(chests).toHaveValue("1");
  await button(page, "Redo").click();
  const shade = page.getByLabel("Shade what is reachable");
  await shade.check();
  await expectAccessible(page);
  await expect.poll(async () => (await stored(page, "tiles"))?.shades_reachable).toBe(true);
  await page.reload();
  await page.getByText("Level", { exact: true }).click();
  await expect(collides).toHaveAttribute("aria-pressed", "true");
  await expect(shade).toBeChecked();
  expect((await exportedMap(page)).points).toEqual(points);

  await page.getByText("Whole-map rules", { exact: true }).click();
  await page
    .getByRole("group", { name: "Groups to set rules for" })
    .getByRole("button", { name: "property:collides", exact: true })
    .click();
  await expect(page.getByLabel("Blocked", { exact: true })).toBeChecked();
});

test("an object has one name, under More and less, in Level and in its rules", async ({ page }) => {
  await openGrown(page, "Tiles");
  await drop(page, tileFixtures("village.tmx", "village.png"));
  for (const fold of ["More and less", "Level", "Whole-map rules"])
    await page.locator("summary", { hasText: fold }).click();
  await button(page, "More Object 1").click();
  await button(page.getByRole("group", { name: "Blocked by" }), "Object 1").click();
  await expect(page.getByRole("list", { name: "Rules in force" })).toContainText(/2 for Object 1.*blocked by Object 1/);
  await expect(page.getByText(/(object|terrain):\w/)).toHaveCount(0);
  await expect.poll(async () => JSON.stringify((await stored(page, "tiles")).settings)).toMatch(/"object:\d+"/);
});
