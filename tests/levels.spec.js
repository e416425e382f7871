import { readFileSync } from "node:fs";
import { button, download, drop, expect, expectAccessible, open, stored, test, upload } from "./support/page.js";

const fixtures = (...names) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(`crates/tiles/tests/fixtures/tiled/${name}`)]));
const settled = (page) => expect(page.locator(".growth-status:visible")).toHaveAttribute("data-state", /done|idle/);

async function map(page) {
  await settled(page);
  return JSON.parse((await download(page, "Map as JSON")).bytes);
}

test.use({ reducedMotion: "reduce" });

test("a level is blocked by a property, has points, and outlasts Undo and a reload", async ({ page }) => {
  await open(page, "Tiles");
  await settled(page);
  await drop(page, fixtures("village.tmx", "village.tsx", "village.png"));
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
  const { points } = await map(page);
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
  expect((await map(page)).points).toEqual(points);

  await page.getByText("Whole-map rules", { exact: true }).click();
  await page
    .getByRole("group", { name: "Groups to set rules for" })
    .getByRole("button", { name: "property:collides", exact: true })
    .click();
  await expect(page.getByLabel("Blocked", { exact: true })).toBeChecked();
});

test("a map is added to the pool by itself, and is there after a reload", async ({ page }) => {
  await open(page, "Tiles");
  await settled(page);
  await drop(page, fixtures("village.tmx", "village.tsx", "village.png"));
  await expect(button(page, "Add maps")).toBeVisible();
  await upload(page, "Add maps", { "west.tmx": `${fixtures("village.tmx")["village.tmx"]}\n` });
  await expect.poll(async () => Object.keys((await stored(page, "tiles"))?.files ?? {})).toContain("west.tmx");
  await page.reload();
  await expect(page.getByText("village.tmx, west.tmx")).toBeVisible();
});

test("a tileset by itself grows a map", async ({ page }) => {
  await open(page, "Tiles");
  await settled(page);
  await drop(page, fixtures("village.tsj", "village.png"));
  await expect(page.getByRole("combobox", { name: "Terrain set" })).toBeVisible();
  await expect(button(page, "Sketch")).toBeVisible();
  expect((await map(page)).cells).not.toContain(null);
});
