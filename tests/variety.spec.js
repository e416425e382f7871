// The page's side of growing a garden worth keeping: the preview, the switch, advice, groves, and the trick.

import {
  cellAt,
  drag,
  expectSound,
  growSample,
  openGarden,
  pointAt,
  positions,
  prompt,
  savedPlan,
  tool,
} from "./support/garden.js";
import { button, expect, expectAccessible, open, overlayPixels, phone, stage, test } from "./support/page.js";

const WALLPAPER = "PPPWC/OOPWO/OOPWW/PWPWW/CCTWT";
const preview = (page) => page.getByRole("group", { name: "Preview" });
const courtyards = (plan) => positions(plan).filter((at) => cellAt(plan, at).family === "courtyard");

test("wallpaper is foreseen and explained, and one press turns and mirrors it", async ({ page }) => {
  await open(page);
  await expect(preview(page)).toContainText("It grows like this");
  await stage(page).press("Enter");
  const exact = await growSample(page, WALLPAPER);
  expectSound(exact);
  await expect(preview(page)).toContainText("wallpaper");
  const card = page.getByRole("region", { name: "About this garden" });
  await expect(card).toContainText("can only repeat");
  await expectAccessible(page);

  await button(card, "Switch on Turn and mirror").click();
  const turns = page.getByRole("checkbox", { name: "Turn and mirror" });
  await expect(turns).toBeChecked();
  await expect(preview(page)).toContainText("It grows like this");
  expect((await savedPlan(page)).turns).toBe(true);
  await turns.click();
  expect((await savedPlan(page)).cells).toEqual(exact.cells);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(turns).toBeChecked();
});

test("a grove is pinned, and the cells that change glow for a moment", async ({ page }) => {
  await open(page);
  await button(page, "Parkland").click();
  const plan = await growSample(page, "");
  const at = positions(plan).find(([x, y]) => x > 3 && y > 3 && cellAt(plan, [x, y]).material === "passage");
  await tool(page, "Pin material").click();
  await button(page, "Pin grove").click();
  await drag(page, plan, at);
  await page.mouse.move(0, 0);
  const glowing = await overlayPixels(page);
  await expect.poll(() => overlayPixels(page)).not.toBe(glowing);
  const pinned = await savedPlan(page);
  expect(cellAt(pinned, at).material).toBe("grove");
  expectSound(pinned);
});

test("two discs are compared by mouse and by keys, and at once under reduced motion", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page);
  await expect(prompt(page)).toContainText("Every red disc is the same size. Tap two and see.");
  const plan = await openGarden(page);
  const [first, second] = courtyards(plan);
  await drag(page, plan, first);
  await expect(prompt(page)).toContainText("Now tap another red disc.");
  await drag(page, plan, second);
  await expect(prompt(page)).toContainText("An exact fit");
  await page.keyboard.press("Escape");
  await expect(prompt(page)).toContainText("all joined");

  await page.keyboard.press("Enter");
  const [across, down] = [0, 1].map((axis) => first[axis] - second[axis]);
  for (let step = 0; step < Math.abs(across); step++)
    await page.keyboard.press(across < 0 ? "ArrowLeft" : "ArrowRight");
  for (let step = 0; step < -down; step++) await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(page.locator("#announcer")).toContainText("An exact fit");
  expect(await savedPlan(page)).toEqual(plan);
});

test.describe("by touch", () => {
  test.use(phone);

  test("Show me slides a copy, and so do two taps", async ({ page }) => {
    const plan = await openGarden(page);
    await button(page, "Show me").tap();
    await expect(prompt(page)).toContainText("An exact fit");
    const underWay = await overlayPixels(page);
    await expect.poll(() => overlayPixels(page)).not.toBe(underWay);

    await button(page, "Fit").tap();
    const low = courtyards(plan).slice(-2);
    await page.touchscreen.tap(...(await pointAt(page, plan, low[0])));
    await expect(prompt(page)).toContainText("Now tap another");
    await page.touchscreen.tap(...(await pointAt(page, plan, low[1])));
    await expect(prompt(page)).toContainText("An exact fit");
  });
});
