// What Sample worlds and Tiles share, used carelessly. The rules themselves are tested in crates/mapgen.

import { readFileSync } from "node:fs";
import { holdDatabase, holdWorkers } from "./support/holds.js";
import { enter, expectState, field, grown, openGrown } from "./support/maps.js";
import { button, download, drop, expect, notice, stored, test } from "./support/page.js";

const WORKSPACES = [
  {
    tab: "Sample worlds",
    key: "worlds",
    grow: "Grow a world",
    save: "Save recipe",
    picture: "Raw pixels as PNG",
    example: "Hamlet",
    file: "crates/worlds/tests/fixtures/recipe-v1.json",
  },
  {
    tab: "Tiles",
    key: "tiles",
    grow: "Grow a map",
    save: "Save work",
    picture: "Map as PNG",
    example: "Canals",
    file: "crates/tiles/tests/fixtures/workspace-v1.json",
  },
];

const map = (page) => page.getByRole("application", { name: /^(World|Map)\./ });
const isChosen = (page, name) => expect(button(page, name)).toHaveAttribute("aria-pressed", "true");

test.use({ reducedMotion: "reduce" });

for (const { tab, key, grow, save, picture, example, file } of WORKSPACES) {
  const work = async (page) => JSON.parse((await download(page, save)).bytes);

  test.describe(tab, () => {
    test.beforeEach(({ page }) => openGrown(page, tab));

    test("after a cancelled growth the screen says what it shows, and that is what is exported", async ({ page }) => {
      const before = await download(page, picture);
      await page.evaluate(holdWorkers, "every");
      await enter(page, "Width", 30, "Enter");
      await enter(page, "Height", 30, "Enter");
      await button(page, "Cancel").click();
      await page.evaluate(() => window.releaseWorkers());
      await expect(page.locator(".outdated:visible")).toContainText("was grown with a size of");
      await field(page, "Height").press("Control+z");
      await field(page, "Height").press("Control+z");
      await expect(page.locator(".outdated:visible")).toHaveCount(0);
      expect(await download(page, picture)).toEqual(before);
    });

    test("a failure is still there after a reload", async ({ page }) => {
      await page.getByText("Whole-map rules").filter({ visible: true }).click();
      await enter(page, "Cells", 99_999, "Enter");
      await expectState(page, "failed");
      await expect.poll(async () => (await stored(page, key))?.unfinished?.failure).toBeTruthy();
      await page.reload();
      await expectState(page, "failed");
      await expect(notice(page)).toContainText("at least 99999 of");
    });

    test("a file that is dropped in the middle of a growth says what it replaced", async ({ page }) => {
      const before = await work(page);
      await field(page, "Speed").selectOption("Slow");
      await button(page, grow).dblclick();
      await expectState(page, "running");
      await drop(page, { "old.json": readFileSync(file) });
      await expect(notice(page)).toContainText("Opened old.json in place of");
      await button(page, "Erase").click();
      await map(page).press("Enter");
      await button(page, "Bring them back").dblclick();
      expect(await work(page)).toEqual(before);
    });

    test("a double click is one step, and a typed seed is used each time", async ({ page }) => {
      const before = await work(page);
      for (const name of [grow, "Fresh seed", example]) {
        await button(page, name).dblclick();
        await grown(page);
        await button(page, "Undo").click();
        expect(await work(page), name).toEqual(before);
        await expect(field(page, "Seed")).toHaveValue("0");
      }
      for (let round = 0; round < 2; round++) {
        await field(page, "Seed").fill("41");
        await button(page, grow).click();
        await grown(page);
        expect((await download(page, picture)).name).toContain("-41");
      }
    });

    test("Space uses every tool at the cursor, and Escape leaves it", async ({ page }) => {
      await map(page).press("ArrowLeft");
      const [place] = (await page.locator(".inspector:visible").textContent()).match(/column \d+, row \d+/);
      for (const [tool, outcome] of [
        ["Paint", "is pinned to"],
        ["Erase", "is empty"],
      ]) {
        await button(page, tool).press("Space");
        await isChosen(page, tool);
        await map(page).press("Space");
        await map(page).press("Escape");
        await isChosen(page, "Inspect");
        await expect(page.locator(".inspector:visible")).toContainText(`${place} ${outcome}`);
      }
    });

    test("nothing can be edited until the stored work has been read", async ({ page }) => {
      await button(page, example).click();
      await grown(page);
      const before = await work(page);
      await expect.poll(() => stored(page, key)).toEqual(before);
      await page.addInitScript(holdDatabase);
      await page.reload();
      await expect(button(page, tab)).toHaveAttribute("aria-current", "page");
      await expect(button(page, grow)).toBeHidden();
      await page.evaluate(() => window.releaseDatabase());
      await isChosen(page, example);
      expect(await work(page)).toEqual(before);
    });

    test("a file that is dropped before the stored work has been read opens after it", async ({ page }) => {
      const before = await work(page);
      await expect.poll(() => stored(page, key)).toEqual(before);
      await page.addInitScript(holdDatabase);
      await page.reload();
      await expect(button(page, tab)).toHaveAttribute("aria-current", "page");
      await drop(page, { "old.json": readFileSync(file) });
      await page.evaluate(() => window.releaseDatabase());
      await expect(notice(page)).toContainText("Opened old.json in place of");
      await button(page, "Bring them back").click();
      expect(await work(page)).toEqual(before);
    });
  });
}
