// Sketching on a Tiled map, and asking for more or less of a terrain.

import { readFileSync } from "node:fs";
import { exportedMap, grown, openGrown, tileFixtures } from "./support/maps.js";
import { button, command, drop, expect, expectAccessible, phone, stage, stored, test } from "./support/page.js";

test.use({ reducedMotion: "reduce" });

async function openVillage(page) {
  await openGrown(page, "Tiles");
  await expect(button(page, "Sketch")).toHaveCount(0);
  await drop(page, tileFixtures("village.tmx", "village.png"));
  await expect(button(page, "Sketch")).toBeVisible();
  await grown(page);
}

/** The exported map, with each cell's ground id. 16 is open water. */
async function map(page) {
  const file = await exportedMap(page);
  const ground = file.names.map((name) => parseInt(name));
  return { ...file, ground, middle: ground[Math.floor(file.height / 2) * file.width + Math.floor(file.width / 2)] };
}

test("a sketch is followed, and outlasts Undo and a reload", async ({ page }) => {
  await openVillage(page);
  await button(page, "Sketch").click();
  await button(page, "Water").click();
  const { x, y, width, height } = await stage(page).boundingBox();
  await page.mouse.move(x + width / 2 - 90, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 90, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await expect(page.getByText("Chose terrain matching, to follow the sketch.")).toBeVisible();
  const lake = await map(page);
  expect(lake.middle).toBe(16);
  await expectAccessible(page);

  await button(page, "Road").click();
  await stage(page).press("Enter");
  expect((await map(page)).ground).not.toEqual(lake.ground);
  await button(page, "Undo").click();
  await expect.poll(async () => (await stored(page, "tiles")).options.sketch).toEqual(lake.options.sketch);
  await page.reload();
  expect((await map(page)).ground).toEqual(lake.ground);
  await button(page, "Sketch").click();
  await button(page, "Clear sketch").click();
  expect((await map(page)).options.sketch).toBeUndefined();
});

test("More gives what the command line's weight gives", async ({ page }, info) => {
  await openVillage(page);
  await page.getByText("More and less", { exact: true }).first().click();
  await button(page, "More Water").click();
  await expect(page.getByRole("listitem").filter({ has: button(page, "More Water") })).toContainText("Twice");
  const { width, height, seed, cells } = await map(page);
  const out = info.outputPath("map.json");
  const flags = ["--size", `${width}x${height}`, "--seed", String(seed), "--weight", "terrain:Water=2"];
  command("tiles", "crates/tiles/tests/fixtures/village.tmx", ...flags, "--out", out);
  expect(JSON.parse(readFileSync(out)).cells).toEqual(cells);
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a finger sketches", async ({ page }) => {
    await openVillage(page);
    await button(page, "Sketch").tap();
    await stage(page).tap();
    expect((await map(page)).middle).toBe(16);
  });
});
