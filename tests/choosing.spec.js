// Choosing among seeds, and the note beside a flawed result, in Sample worlds and in Tiles.

import { openGrown, pane, world } from "./support/maps.js";
import { button, drop, expect, expectAccessible, filesIn, stored, test } from "./support/page.js";

const fixture = (name) => filesIn("crates/cli/tests/fixtures", name);

test.use({ reducedMotion: "reduce" });

for (const workspace of ["Sample worlds", "Tiles"]) {
  test(`one of six seeds is taken by keys in ${workspace}, and Undo returns`, async ({ page }) => {
    await openGrown(page, workspace);
    const seed = pane(page).getByLabel("Seed", { exact: true });
    const before = await seed.inputValue();
    await button(page, "Choose from several").click();
    await page.keyboard.press("Escape");
    await button(page, "Choose from several").click();
    const cards = page.getByRole("group", { name: "Seeds" }).getByRole("button", { name: /^Seed \d+$/ });
    await expect(cards).toHaveCount(6);
    expect(await seed.inputValue()).toBe(before);
    await expectAccessible(page);
    const chosen = (await cards.nth(1).innerText()).match(/\d+/)[0];
    await cards.first().press("ArrowRight");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(seed).toHaveValue(chosen);
    await button(pane(page), "Undo").click();
    await expect(seed).toHaveValue(before);
  });
}

test("a JPEG gets back its pixels, and the note's button brings back its soil", async ({ page }) => {
  await openGrown(page, "Sample worlds");
  const note = pane(page).locator(".bar .advice");
  await expect(note).toBeEmpty();
  await drop(page, fixture("meadow-x8.jpg"));
  await expect(page.getByRole("dialog")).toContainText("16 × 16 in 5 colours");
  await button(page, "Use as the sample").click();
  await expect(note).toContainText("has lost 1 of the sample's 5 colours");
  await expect(button(note, "Stand it on the ground")).toBeVisible();
  await expectAccessible(page);
  await button(note, "Stand it on the ground").press("Enter");
  await expect(note).toBeEmpty();
  await expect(world(page)).toBeFocused();
  await expect.poll(async () => (await stored(page, "worlds")).rules).toMatchObject({ ground: true, symmetry: 2 });
  await button(pane(page), "Undo").click();
  await expect(note).toContainText("has lost");
});

test("a cropped map keeps its offset over a reload, and a sheet is called one", async ({ page }) => {
  await openGrown(page, "Tiles");
  const across = page.getByLabel("Offset across");
  await drop(page, fixture("cropped-map.png"));
  await expect(across).toHaveValue("11");
  await across.fill("27");
  await across.press("Enter");
  await expect.poll(async () => (await stored(page, "tiles"))?.alignments?.["cropped-map.png"].offset).toEqual([27, 5]);
  await page.reload();
  await expect(across).toHaveValue("27");
  await drop(page, fixture("tile-sheet.png"));
  await expect(pane(page).locator(".studio .advice")).toContainText("a sheet of tiles and not a map");
});
