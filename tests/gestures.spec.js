// One gesture is one action, and a control that has just appeared does not take it.

import {
  DIRECTIONS,
  SAMPLES,
  growSample,
  keptGardens,
  notebook,
  openGarden,
  pointAt,
  regrow,
  savedPlan,
  tool,
  walk,
  ways,
} from "./support/garden.js";
import { button, expect, notice, open, phone, press, test } from "./support/page.js";

const isPainted = (canvas) => canvas.width === canvas.clientWidth;
const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

test("a double click keeps, opens, removes and starts once", async ({ page }) => {
  await openGarden(page);
  for (let count = 0; count < 6; count++) {
    await regrow(page);
    await button(page, "Keep garden").dblclick();
  }
  await tool(page, "Freeze area").click();
  await button(page, "My gardens").dblclick();
  await expect(keptGardens(page)).toHaveCount(6);
  await button(keptGardens(page).first(), "Remove").click();
  await button(keptGardens(page).first(), "Remove").dblclick();
  await expect(keptGardens(page)).toHaveCount(4);
  for (const count of [5, 6]) {
    await press(page, "Undo removal");
    await expect(keptGardens(page)).toHaveCount(count);
  }
  // The garden, and the tool, are under this button.
  await button(keptGardens(page).nth(1), "Open").dblclick();
  const plan = await savedPlan(page);
  expect(plan.frozen).toEqual([]);
  await page.mouse.dblclick(...(await pointAt(page, plan, [5, 6])));
  expect((await savedPlan(page)).frozen).toContainEqual([5, 6]);

  await press(page, "Lab");
  await button(page, "Start measuring").dblclick();
  await expect(page.getByRole("region", { name: "Trial", exact: true })).toContainText("Trial 1 of 12");
});

test("a double click on Undo goes back two steps", async ({ page }) => {
  const plan = await openGarden(page);
  for (let count = 0; count < 2; count++) await regrow(page);
  await button(page, "Undo").dblclick();
  expect(await savedPlan(page)).toEqual(plan);
});

test("a notice that closes in the middle of a press does not swallow it", async ({ page }) => {
  const plan = await openGarden(page);
  await press(page, "Keep garden");
  await regrow(page);
  const replaced = await savedPlan(page);
  await press(page, "My gardens");
  await press(page, "Open");
  expect((await savedPlan(page)).cells).toEqual(plan.cells);
  // Leaving this field puts the notice away.
  await page.getByRole("spinbutton", { name: "Seed" }).fill("5");
  await button(notice(page), "Bring it back").click({ delay: 100 });
  expect(await savedPlan(page)).toEqual(replaced);
});

test.describe("by touch", () => {
  test.use({ ...phone, reducedMotion: "reduce" });

  test("a refused tap presses nothing on the card, and the card leaves its cell in view", async ({ page }) => {
    await open(page);
    const plan = await growSample(page, SAMPLES.plain);
    await button(page.getByRole("region", { name: "About this garden" }), "Close").tap();
    await tool(page, "Courtyard").tap();
    const card = page.getByRole("alert", { name: "The garden is unchanged" });
    for (let row = 0; row < plan.height; row++) {
      await button(page, "Fit").tap();
      const at = await pointAt(page, plan, [6, row]);
      await page.touchscreen.tap(...at);
      await expect(card).toBeVisible();
      await expect.poll(() => isMarkClearOf(page, card)).toBe(true);
      await button(card, "Close").press("Enter");
    }
    expect(await savedPlan(page)).toEqual(plan);
  });

  test("one tap too many on an arrow neither guesses nor starts the walk again", async ({ page }) => {
    const plan = await openGarden(page);
    await button(page, "Walk").tap();
    const arrows = {};
    for (const [door, name] of Object.entries(DIRECTIONS))
      arrows[door] = centre(await button(page, `Walk ${name}`).boundingBox());
    for (const goal of [plan.walk.stations[0].at, plan.exit]) {
      const way = ways(plan, (await savedPlan(page)).walk.at).get(String(goal));
      for (const door of way) await page.touchscreen.tap(...arrows[door]);
      await expect(notebook(page)).toBeVisible();
      for (const at of Object.values(arrows))
        expect(await page.evaluate((at) => document.elementFromPoint(...at).closest("button").textContent, at)).toMatch(
          /^Walk (north|east|south|west)/,
        );
      await page.touchscreen.tap(...arrows[way.at(-1)]);
    }
    const { stations, visited } = (await savedPlan(page)).walk;
    expect(stations.map(({ guess }) => guess)).toEqual([null, null, null]);
    expect(visited).toContainEqual(plan.exit);
  });

  test("the buttons below a picture do not move as it is painted", async ({ page }) => {
    const plan = await openGarden(page);
    await button(page, "Walk").tap();
    await page.evaluate(() => {
      const note = () => {
        const buttons = document.querySelector(".study .columns");
        if (buttons) buttons.firstTop ??= buttons.getBoundingClientRect().top;
      };
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    });
    // The page paints a station's figure, and a worker the garden at the exit.
    for (const goal of [plan.walk.stations[0].at, plan.exit]) {
      await walk(page, plan, (await savedPlan(page)).walk.at, goal);
      await expect.poll(() => page.locator(".study canvas").evaluate(isPainted)).toBe(true);
      const moved = (buttons) => buttons.getBoundingClientRect().top - buttons.firstTop;
      expect(Math.abs(await page.locator(".study .columns").evaluate(moved))).toBeLessThan(2);
    }
  });

  test("a double tap keeps once", async ({ page }) => {
    await open(page);
    await button(page, "Menu").tap();
    const at = centre(await button(page, "Keep garden").boundingBox());
    await tool(page, "More").dispatchEvent("click");
    await tool(page, "Freeze area").dispatchEvent("click");
    await doubleTap(page, at);
    expect((await savedPlan(page)).frozen).toEqual([]);
    await press(page, "My gardens");
    await expect(keptGardens(page)).toHaveCount(1);
  });
});

/** Two taps 150 ms apart by the clock that the page reads, however busy the machine is. */
async function doubleTap(page, [x, y]) {
  const [screen, now] = [await page.context().newCDPSession(page), Date.now() / 1000];
  for (const [step, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = type === "touchStart" ? [{ x, y }] : [];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + step * 0.075 });
  }
}

/** Whether all that the stage's overlay has drawn lies above or below `card`. */
async function isMarkClearOf(page, card) {
  const { y, height } = await card.boundingBox();
  const rows = await page
    .locator(".garden .stage canvas")
    .last()
    .evaluate((canvas) => {
      const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const frame = canvas.getBoundingClientRect();
      const opaque = [...Array(data.length / 4).keys()].filter((pixel) => data[4 * pixel + 3] > 200);
      return [opaque[0], opaque.at(-1)].map((pixel) => frame.y + ((pixel / width) * frame.height) / canvas.height);
    });
  return rows[1] < y || rows[0] > y + height;
}
