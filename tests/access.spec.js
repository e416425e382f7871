// The garden by touch on a phone, with a screen reader's rules, in the dark and without motion.

import {
  DIRECTIONS,
  SAMPLES,
  drag,
  growSample,
  openGarden,
  pointAt,
  savedPlan,
  square,
  tool,
  walk,
  ways,
} from "./support/garden.js";
import { button, expect, expectAccessible, open, phone, press, stage, stagePixels, test } from "./support/page.js";

const settings = { light: {}, dark: { colorScheme: "dark" }, phone };

for (const [name, setting] of Object.entries(settings)) {
  test.describe(name, () => {
    test.use({ ...setting, reducedMotion: "reduce" });

    test("axe finds nothing in the garden, its cards, its dialogs or its walk", async ({ page }) => {
      const plan = await openGarden(page);
      await stage(page).press("Enter");
      await expectAccessible(page);
      await press(page, "Replay growth");
      await press(page, "Keep garden");
      await expectAccessible(page);
      for (const dialog of ["My gardens", "Copy link", "Paste a link", "Help"]) {
        await press(page, dialog);
        await expect(page.getByRole("dialog")).toBeVisible();
        await expectAccessible(page);
        await page.keyboard.press("Escape");
        await expect(page.getByRole("dialog")).toBeHidden();
      }
      await press(page, "Walk");
      await walk(page, plan, plan.entrance, plan.walk.stations[0].at);
      await press(page, "A");
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    });
  });
}

test("axe finds nothing in a refusal, or in any part of the help", async ({ page }) => {
  await open(page);
  const plan = await growSample(page, SAMPLES.plain);
  await tool(page, "Courtyard").click();
  await drag(page, plan, [5, 4]);
  await expect(page.getByRole("alert")).toBeVisible();
  await expectAccessible(page);
  await press(page, "Help");
  await expect(button(page, "Credits")).toBeVisible();
  for (const part of await page.locator(".help .row button").all()) {
    await part.click();
    await expectAccessible(page);
  }
});

test("with reduced motion the replay waits to be played", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page);
  await press(page, "Replay growth");
  await expect(button(page, "Play")).toBeVisible();
  await expect(page.getByRole("slider", { name: "Frame" })).toHaveValue("0");
});

test.describe("on a phone on its side", () => {
  test.use({ ...phone, viewport: { width: 740, height: 360 }, reducedMotion: "reduce" });

  test("every job's main controls are in view", async ({ page }) => {
    await open(page);
    const expectInView = async (...names) => {
      for (const name of names) await expect(button(page, name)).toBeInViewport({ ratio: 0.95 });
    };
    await expectInView("Grow this example", "Draw path", "Walk");
    await button(page, "Walk").tap();
    await expectInView("Walk north", "Walk south");
    await expect(stage(page)).toBeInViewport({ ratio: 0.95 });
    await button(page, "Sample worlds").tap();
    await expectInView("Grow a world", "Paint", "Play", "Blooms");
    await button(page, "Tiles").tap();
    await expectInView("Grow a map", "Paint", "Play");
    await button(page, "Lab").tap();
    await button(page, "Start measuring").tap();
    await expectInView("Confirm");
  });
});

test.describe("by touch", () => {
  test.use(phone);

  test("a garden is painted, grown, frozen and walked", async ({ page }) => {
    await open(page);
    for (const name of ["Sample studio", "Terrace"]) await button(page, name).tap();
    await square(page, 5, 5).tap();
    for (const name of ["Grow this example", "More", "Fit", "Freeze area"]) await button(page, name).tap();
    await page.touchscreen.tap(...(await pointAt(page, await savedPlan(page), [5, 4])));
    const plan = await savedPlan(page);
    expect(plan.sample[4][4]).toBe("T");
    expect(plan.frozen).toContainEqual([5, 4]);

    await button(page, "Walk").tap();
    for (const door of ways(plan).get(String(plan.walk.stations[0].at)))
      await button(page, `Walk ${DIRECTIONS[door]}`).tap();
    await button(page, "The same").tap();
    expect((await savedPlan(page)).walk.stations[0].guess).toBe("same");
  });

  test("the tools take one row, and More shows the rest without moving it", async ({ page }) => {
    await open(page);
    const tools = page.getByRole("group", { name: "Tools" }).getByRole("button");
    const rows = () => tools.evaluateAll((all) => [...new Set(all.map((it) => it.getBoundingClientRect().bottom))]);
    await expect(tools).toHaveText(["Inspect", "Courtyard", "Draw path", "Erase", "Undo", "More", "Walk"]);
    const row = await rows();
    expect(row).toHaveLength(1);
    await tool(page, "More").tap();
    await expect(tools).toHaveCount(12);
    expect(await rows()).toEqual([...row, expect.any(Number)]);
    await expectAccessible(page);
  });

  test("a pinch zooms, and draws nothing", async ({ page, context }) => {
    const plan = await openGarden(page);
    for (const name of ["More", "Freeze area"]) await tool(page, name).tap();
    const before = await stagePixels(page);
    const screen = await context.newCDPSession(page);
    const fingers = (type, gap) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: gap ? [-gap, gap].map((x) => ({ x: 180 + x, y: 300 })) : [],
      });
    await fingers("touchStart", 30);
    for (const gap of [50, 70, 90]) await fingers("touchMove", gap);
    await fingers("touchEnd");
    await expect.poll(() => stagePixels(page)).not.toBe(before);
    expect(await savedPlan(page)).toEqual(plan);
  });
});
