// The walk and its notebook.

import { ARROWS, beside, cellAt, openGarden, savedPlan, walk } from "./support/garden.js";
import { button, expect, press, stagePixels, test } from "./support/page.js";

const notebook = (page) => page.getByRole("region", { name: "Notebook" });

test("keys and buttons go through doors, never through walls, and the room is announced", async ({ page }) => {
  const plan = await openGarden(page);
  await press(page, "Walk");
  await expect(page.locator("#announcer")).toContainText("This is the entrance");
  await page.keyboard.press("a");
  await expect(page.locator("#announcer")).toContainText("no door to the west");
  await expect(button(page, "Walk west")).toBeDisabled();

  const door = cellAt(plan, plan.entrance).doors[0];
  const [letter, back] = { N: ["w", "south"], E: ["d", "west"], S: ["s", "north"] }[door];
  const dark = await stagePixels(page);
  await page.keyboard.press(letter);
  await expect.poll(() => stagePixels(page)).not.toBe(dark);
  await expect(page.locator("#announcer")).toContainText(`Door ${back} to`);
  expect((await savedPlan(page)).walk.at).toEqual(beside(plan.entrance, door));
  await press(page, `Walk ${back}`);
  expect((await savedPlan(page)).walk.at).toEqual(plan.entrance);
  await page.keyboard.press(ARROWS[door]);
  expect((await savedPlan(page)).walk.visited).toHaveLength(2);
});

test("three stations record first guesses, and the exit sums them up", async ({ page }) => {
  const plan = await openGarden(page);
  await press(page, "Walk");
  let at = plan.entrance;
  for (const [index, answer] of ["A", "The same", "B"].entries()) {
    await walk(page, plan, at, plan.walk.stations[index].at);
    at = plan.walk.stations[index].at;
    await expect(notebook(page)).toContainText(`Station ${index + 1} of 3`);
    await button(page, answer).click();
    await expect(page.locator(".reveal")).toContainText("exactly");
    await button(page, answer === "A" ? "B" : "A").click({ force: true });
  }
  await walk(page, plan, at, plan.exit);
  if (String(at) === String(plan.exit)) await page.keyboard.press("Escape");
  await expect(notebook(page)).toContainText("fooled by 2 of the 3");
  expect((await savedPlan(page)).walk.stations.map(({ guess }) => guess)).toEqual(["a", "same", "b"]);

  await notebook(page).getByRole("listitem").first().click();
  await expect(button(page, "A")).toHaveAttribute("aria-pressed", "true");
  await press(page, "Leave walk");
  await press(page, "Regrow unfrozen");
  const { walk: restarted } = await savedPlan(page);
  expect([restarted.visited.length, ...restarted.stations.map(({ guess }) => guess)]).toEqual([1, null, null, null]);
});

test("a notebook entry leads to the Lab", async ({ page }) => {
  const plan = await openGarden(page);
  await press(page, "Walk");
  await walk(page, plan, plan.entrance, plan.walk.stations[0].at);
  await press(page, "The same");
  await press(page, "Measure it in the Lab");
  await expect(button(page.getByRole("navigation"), "Lab")).toHaveAttribute("aria-current", "page");
});
