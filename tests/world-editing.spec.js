// Painting a sample, and steering the world that grows from it.

import { colourRows, enter, field, grown, openGrown, pane, savedRecipe, world } from "./support/maps.js";
import { button, expect, expectAccessible, notice, pixels, stored, test } from "./support/page.js";

const LANE = "#F3E3BD";
const DOOR = "#6B4214";

const easel = (page) => page.getByRole("application", { name: /^Sample\./ });

test.use({ reducedMotion: "reduce" });

test("by keyboard, a painted pixel is completed, and an erased region alone is regrown", async ({ page }) => {
  await openGrown(page, "Sample worlds", "Hamlet");
  await button(page, "Paint").press("Enter");
  await button(page.getByRole("group", { name: "Paint with" }), DOOR).press("Enter");
  await world(page).press("ArrowRight");
  await world(page).press("Enter");
  await grown(page);
  const painted = await savedRecipe(page);
  expect([colourRows(painted.pins)[24][25], colourRows(painted.result)[24][25]]).toEqual([DOOR, DOOR]);

  await button(page, "Erase").press("Enter");
  await field(page, "Eraser size").press("End");
  for (let step = 0; step < 3; step++) await world(page).press("Shift+ArrowLeft");
  const erased = colourRows((await savedRecipe(page)).result).flat();
  expect(erased.filter((cell) => !cell).length).toBeGreaterThan(150);
  await button(page, "Regrow erased").press("Enter");
  await grown(page);
  const regrown = colourRows((await savedRecipe(page)).result).flat();
  expect(regrown).not.toContain(null);
  expect(regrown.map((cell, index) => erased[index] && cell)).toEqual(erased);
});

test("one stroke on the sample is one undo step, and work survives a reload", async ({ page }) => {
  await openGrown(page, "Sample worlds", "Lily pond");
  const before = await savedRecipe(page);
  const untouched = await pixels(easel(page).locator("canvas").first());
  const { x, y, width, height } = await easel(page).boundingBox();
  await field(page, "Mix a colour").fill("#123456");
  await page.mouse.move(x + width * 0.3, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.6, y + height / 2, { steps: 4 });
  await page.mouse.up();
  expect(await pixels(easel(page).locator("canvas").first())).not.toBe(untouched);
  await expect.poll(async () => (await savedRecipe(page)).result).not.toEqual(before.result);
  await button(page, "Trellis").click();
  const edited = await savedRecipe(page);
  expect(
    colourRows(edited.sample)
      .flat()
      .filter((cell) => cell === "#123456").length,
  ).toBeGreaterThan(4);
  await page.keyboard.press("Control+z");
  expect(await savedRecipe(page)).toEqual({ ...before, look: edited.look });
  await page.keyboard.press("Control+Shift+z");

  await expect.poll(() => stored(page, "worlds")).toEqual(edited);
  await page.reload();
  await expect(button(page, "Trellis")).toHaveAttribute("aria-pressed", "true");
  expect(await savedRecipe(page)).toEqual(edited);
});

test("a stroke that is called off leaves Redo as it was, on the sample and on the world", async ({ page }) => {
  await openGrown(page, "Sample worlds", "Lily pond");
  const before = await savedRecipe(page);
  await enter(page, "Seed", 4321);
  await expect.poll(async () => (await savedRecipe(page)).result).not.toEqual(before.result);
  const reseeded = await savedRecipe(page);
  await button(page, "Paint").click();

  for (const stage of [easel, world]) {
    await page.keyboard.press("Control+z");
    await stage(page).hover();
    await page.mouse.down();
    await expect(button(page, "Redo")).toBeDisabled();
    await page.keyboard.press("Escape");
    await page.mouse.up();
    expect(await savedRecipe(page)).toEqual(before);
    await button(page, "Redo").click();
    expect(await savedRecipe(page)).toEqual(reseeded);
  }
});

test("whole-map rules are met, listed, named when they clash, and removed", async ({ page }) => {
  await openGrown(page, "Sample worlds", "Hamlet");
  await pane(page).getByText("Whole-map rules").click();
  await button(page.getByRole("group", { name: "Set rules for" }), LANE).click();
  await field(page, "Top border").check();
  await field(page, "Connected").check();
  await button(page, "Join two points instead").click();
  await world(page).press("Escape");
  await expect(button(page, "Inspect")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Join two points instead").click();
  const { width, height } = await world(page).boundingBox();
  await world(page).click({ position: { x: width * 0.4, y: height * 0.7 } });
  await world(page).click({ position: { x: width * 0.6, y: height * 0.4 } });
  await grown(page);
  const { output, result } = await savedRecipe(page);
  expect(new Set(colourRows(result)[0])).toEqual(new Set([LANE]));
  expect(output.rules.join.map(([x, y]) => colourRows(result)[y][x])).toEqual([LANE, LANE]);

  await field(page, "Amount").selectOption("At most");
  await enter(page, "Cells", 5);
  await expect(notice(page)).toContainText(`at most 5 of ${LANE}`);
  await expectAccessible(page);
  await button(page, `Remove at most 5 of ${LANE}`).click();
  await expect(page.getByRole("list", { name: "Rules in force" })).toBeFocused();
  await grown(page);
});
