// Pins, paths, freezing, undo and the replay.

import {
  SAMPLES,
  cellAt,
  drag,
  expectSound,
  growSample,
  openGarden,
  pointAt,
  positions,
  prompt,
  regrow,
  savedPlan,
  tool,
  type,
  ways,
} from "./support/garden.js";
import {
  button,
  expect,
  notice,
  open,
  overlayPixels,
  press,
  stage,
  stagePixels,
  test,
  upload,
} from "./support/page.js";

/** The cells with no doors but those that were drawn. */
function drawnDoorsOnly(plan) {
  const cells = plan.cells.map(() => ({ doors: "" }));
  for (const [from, to] of plan.connections) cellAt({ ...plan, cells }, from).doors += from[0] < to[0] ? "E" : "S";
  return cells;
}

test("pins and paths are met, erased, cleared, undone and redone", async ({ page }) => {
  await open(page);
  const fresh = await growSample(page, SAMPLES.lenient);
  await tool(page, "Courtyard").click();
  await drag(page, fresh, [10, 7]);
  const pinned = await savedPlan(page);
  expect(pinned.pins).toEqual([{ at: [10, 7], material: "courtyard" }]);

  await press(page, "Draw path");
  await drag(page, fresh, [1, 1], [5, 4]);
  const drawn = await savedPlan(page);
  expect(ways({ ...drawn, cells: drawnDoorsOnly(drawn) }, [1, 1]).get("5,4")).toHaveLength(7);
  for (const [from, to] of drawn.connections) expect(cellAt(drawn, from).doors).toContain(from[0] < to[0] ? "E" : "S");
  expectSound(drawn);

  await press(page, "Erase");
  await drag(page, fresh, [10, 7]);
  expect((await savedPlan(page)).pins).toHaveLength(drawn.pins.length - 1);
  await press(page, "Clear pins");
  expect(await savedPlan(page)).toMatchObject({ pins: [], connections: [], frozen: [] });

  for (let step = 0; step < 3; step++) await page.keyboard.press("Control+z");
  expect(await savedPlan(page)).toEqual(pinned);
  await press(page, "Undo");
  expect(await savedPlan(page)).toEqual(fresh);
  await press(page, "Redo");
  await page.keyboard.press("Control+Shift+Z");
  expect(await savedPlan(page)).toEqual(drawn);
});

test("the keyboard pins and draws", async ({ page }) => {
  await open(page);
  const {
    entrance: [, row],
  } = await growSample(page, SAMPLES.lenient);
  await tool(page, "Courtyard").press("Enter");
  for (const key of ["ArrowRight", "Enter", "ArrowUp", "ArrowUp", "ArrowUp"]) await stage(page).press(key);
  await page.keyboard.down("Shift");
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  await page.keyboard.up("Shift");
  const plan = await savedPlan(page);
  expect(plan.pins).toContainEqual({ at: [1, row], material: "courtyard" });
  expect(ways({ ...plan, cells: drawnDoorsOnly(plan) }, [1, row - 3]).get(`4,${row - 3}`)).toEqual(["E", "E", "E"]);
  expectSound(plan);
});

test("a pond can be pinned", async ({ page }) => {
  const plan = await openGarden(page);
  const dry = positions(plan).find(([x, y]) => x > 3 && y > 3 && cellAt(plan, [x, y]).material !== "pond");
  await press(page, "Pin material");
  await press(page, "Pin pond");
  await drag(page, plan, dry);
  const wet = await savedPlan(page);
  expect(cellAt(wet, dry).material).toBe("pond");
  expectSound(wet);
  await drag(page, plan, dry);
  await expect(notice(page)).toContainText("already pinned");
});

test("an impossible edit is refused, and the offer makes it possible", async ({ page }) => {
  await open(page);
  const plan = await growSample(page, SAMPLES.plain);
  await tool(page, "Courtyard").click();
  await drag(page, plan, [5, 4]);
  const refusal = page.getByRole("alert", { name: "The garden is unchanged" });
  await expect(refusal.getByRole("img", { name: "courtyard" })).toBeVisible();
  expect(await savedPlan(page)).toEqual(plan);

  await refusal.locator("button.primary").click();
  const mended = await savedPlan(page);
  expect(mended.sample.join("").replaceAll("P", "")).toBe("C");
  expect(cellAt(mended, [5, 4]).material).toBe("courtyard");
  expectSound(mended);
});

test("frozen tiles survive regrowth, refuse edits, and thaw", async ({ page }) => {
  const plan = await openGarden(page);
  await press(page, "Freeze area");
  const bare = await stagePixels(page);
  await drag(page, plan, [2, 2], [7, 2]);
  await expect.poll(() => stagePixels(page)).not.toBe(bare);
  await regrow(page);
  const regrown = await savedPlan(page);
  const tiles = (plan) => regrown.frozen.map((at) => cellAt(plan, at));
  expect(regrown.frozen.length).toBeGreaterThanOrEqual(6);
  expect(tiles(regrown)).toEqual(tiles(plan));
  expect(regrown.cells).not.toEqual(plan.cells);
  expectSound(regrown);

  await press(page, "Draw path");
  await drag(page, plan, [2, 2], [3, 2]);
  await expect(page.getByRole("alert")).toContainText(/unfreeze/i);
  await press(page, "Freeze area");
  await drag(page, plan, [2, 2], [7, 2]);
  expect((await savedPlan(page)).frozen).toEqual([]);
});

test("a new size starts a fresh plan, and Undo brings the old one back", async ({ page }) => {
  const plan = await openGarden(page);
  await press(page, "Freeze area");
  await drag(page, plan, [2, 2]);
  const frozen = await savedPlan(page);
  await type(page, "Width", 64);
  expect(await savedPlan(page)).toMatchObject({ width: 64, frozen: [] });
  await type(page, "Width", 20);
  await expect(page.getByRole("application", { name: "20 by 9" })).toBeVisible();
  for (let step = 0; step < 2; step++) await page.keyboard.press("Control+z");
  expect(await savedPlan(page)).toEqual(frozen);
});

test("a seed that is typed a second time counts", async ({ page }) => {
  const plan = await openGarden(page, 7);
  await type(page, "Seed", 7);
  await press(page, "Grow this example");
  expect(await savedPlan(page)).toEqual(plan);
  await press(page, "Grow this example");
  await expect(page.getByRole("spinbutton", { name: "Seed" })).toHaveValue(String((await savedPlan(page)).seed));
});

test("a rectangle shows while it is dragged out, and what is frozen shows under Inspect", async ({ page }) => {
  const plan = await openGarden(page);
  const bare = await stagePixels(page);
  await press(page, "Freeze area");
  await page.mouse.move(...(await pointAt(page, plan, [2, 2])));
  await page.mouse.down();
  const corner = await overlayPixels(page);
  await page.mouse.move(...(await pointAt(page, plan, [6, 5])));
  await expect.poll(() => overlayPixels(page)).not.toBe(corner);
  await page.mouse.up();
  expect((await savedPlan(page)).frozen).toEqual(
    expect.arrayContaining([
      [6, 2],
      [2, 5],
      [4, 3],
    ]),
  );
  await press(page, "Inspect");
  const frosted = await stagePixels(page);
  await press(page, "Clear pins");
  await expect.poll(() => stagePixels(page)).toBe(bare);
  expect(frosted).not.toBe(bare);
});

test("the keyboard comes to the garden at once, and goes to it from any tool", async ({ page }) => {
  await open(page);
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(stage(page)).toBeFocused();
  await tool(page, "Freeze area").click();
  for (const key of ["ArrowRight", "Space", "Escape"]) await page.keyboard.press(key);
  await expect(tool(page, "Inspect")).toHaveAttribute("aria-pressed", "true");
  expect((await savedPlan(page)).frozen).toContainEqual([1, 5]);
});

test("the replay plays, pauses, steps and scrubs through every stage", async ({ page }) => {
  await openGarden(page);
  const finished = await stagePixels(page);
  await press(page, "Replay growth");
  const scrubber = page.getByRole("slider", { name: "Frame" });
  await expect(scrubber).not.toHaveValue("0");
  await scrubber.press("Home");
  await expect(button(page, "Play")).toBeVisible();
  await press(page, "Next frame");
  await press(page, "Next frame");
  await press(page, "Previous frame");
  await expect(scrubber).toHaveValue("1");
  expect(await stagePixels(page)).not.toBe(finished);

  const [stages, last] = [new Set(), Number(await scrubber.getAttribute("max"))];
  for (let frame = 0; frame <= last; frame += 4) {
    await scrubber.fill(String(frame));
    stages.add(await prompt(page).locator("b").textContent());
  }
  expect([...stages]).toEqual(expect.arrayContaining(["Materials", "Tree", "Tiles"]));

  await scrubber.fill(String(last - 20));
  await page.getByRole("combobox", { name: "Speed" }).selectOption("4 ×");
  await press(page, "Play");
  await expect(scrubber).toHaveValue(String(last));
});

test("a plan without a recording opens, and says how to get one", async ({ page }) => {
  const plan = await openGarden(page);
  await upload(page, "Open plan", { "bare.json": JSON.stringify({ ...plan, recording: undefined }) });
  await expect(notice(page)).toContainText("Opened");
  await press(page, "Replay growth");
  await expect(notice(page)).toContainText("Grow it again");
});
