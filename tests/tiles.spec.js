// Growing and steering a map in Tiles.

import { readFileSync } from "node:fs";
import { exportedMap, field, grown, openGrown, savedTiles, status, tileFixtures } from "./support/maps.js";
import { button, command, drop, expect, expectAccessible, phone, stage, stored, test } from "./support/page.js";

// Reduced motion grows maps at once.
test.use({ reducedMotion: "reduce" });

test("it opens on a full map, and every example grows", async ({ page }) => {
  await openGrown(page, "Tiles");
  await expect(status(page)).toBeVisible();
  for (const example of ["Canals", "Ribbons", "Tulip fields", "Islands"]) {
    await button(page, example).click();
    await expect(button(page, example)).toHaveAttribute("aria-pressed", "true");
    await grown(page);
    expect((await exportedMap(page)).names).not.toContain(null);
  }
});

test("the page and the command line grow the same map", async ({ page }, info) => {
  await openGrown(page, "Tiles", "Tulip fields");
  const { width, height, seed, cells } = await exportedMap(page);
  const out = info.outputPath("map.json");
  command("tiles", "--preset", "tulip-fields", "--size", `${width}x${height}`, "--seed", String(seed), "--out", out);
  expect(JSON.parse(readFileSync(out)).cells).toEqual(cells);
});

test("a tile past the 256th can be painted", async ({ page }) => {
  await openGrown(page, "Tiles");
  const tiles = Array.from({ length: 300 }, (_, i) => ({
    name: `t${i}`,
    top: "A",
    right: "A",
    bottom: "A",
    left: "A",
  }));
  await drop(page, { "many.json": JSON.stringify({ tiles }) });
  await expect(page.getByText("300 unique")).toBeVisible();
  await button(page, "Paint").click();
  await button(page, "More tiles").click();
  await button(page.getByRole("group", { name: "Paint with" }), "t299 0").click();
  await stage(page).press("Enter");
  const { pins } = await savedTiles(page);
  expect(pins.cells.filter((cell) => cell !== null)).toEqual([299]);
});

test("a filter keeps the chosen tiles through the next growth, and the work survives a reload", async ({ page }) => {
  await openGrown(page, "Tiles");
  const before = (await exportedMap(page)).names;
  await button(page, "sea 0, weight 7").click();
  await button(page, "Keep only these").click();
  expect((await exportedMap(page)).names).toEqual(before.map((name) => (name === "sea 0" ? name : null)));
  await button(page, "Grow a map").click();
  await grown(page);
  const after = (await exportedMap(page)).names;
  expect(after).not.toEqual(before);
  expect(after.filter((_, cell) => before[cell] === "sea 0")).toEqual(before.filter((name) => name === "sea 0"));

  const work = await savedTiles(page);
  await expect.poll(() => stored(page, "tiles")).toEqual(work);
  await page.reload();
  await expect(button(page, "Clear pins")).toBeEnabled();
  expect((await exportedMap(page)).names).toEqual(after);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("tiles")))).toEqual([]);
});

test("a tile is painted by keyboard, and a border is set", async ({ page }) => {
  await openGrown(page, "Tiles");
  await drop(page, tileFixtures("labels-v1.json"));
  await expect(page.getByText("7 unique")).toBeVisible();
  await page.getByText("Whole-map rules").filter({ visible: true }).click();
  await button(page.getByRole("group", { name: "Set rules for" }), "grass 0").click();
  await field(page, "Top border").check();
  await grown(page);
  await button(page, "Paint").click();
  await button(page.getByRole("group", { name: "Paint with" }), "bend 2").click();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) await stage(page).press(key);
  await grown(page);
  const { result, pins } = await savedTiles(page);
  const pinned = pins.cells.findIndex((cell) => cell !== null);
  expect(result.tiles[result.cells[pinned]]).toBe("bend 2");
  expect(new Set(result.cells.slice(0, result.width).map((cell) => result.tiles[cell]))).toEqual(new Set(["grass 0"]));
});

test("the arrow keys move among the tiles, and Tab leaves them", async ({ page }) => {
  await openGrown(page, "Tiles");
  const tiles = page.getByRole("group", { name: "Tiles", exact: true }).getByRole("button");
  await tiles.first().press("ArrowRight");
  await expect(tiles.nth(1)).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, "Show more tiles")).toBeFocused();
});

for (const [name, options] of Object.entries({
  "a desktop": {},
  "a phone in the dark": { ...phone, colorScheme: "dark" },
})) {
  test.describe(`on ${name}`, () => {
    test.use(options);

    test("the workspace is accessible and fits", async ({ page }) => {
      await openGrown(page, "Tiles");
      if (options.hasTouch) await button(page, "Tile studio").tap();
      await button(page, "Tulip fields").click();
      for (const fold of await page.locator("summary:visible").all()) await fold.click();
      await expectAccessible(page);
      await button(page, "Canals").click();
      await button(page, "Edit tiles").click();
      await expectAccessible(page);
      const overflowing = (all) => all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.className);
      expect(await page.locator("html, .studio-body, .dialog-body").evaluateAll(overflowing)).toEqual([]);
    });
  });
}
