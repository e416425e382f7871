// The walk, its notebook and the field guide.

import { readFile } from "node:fs/promises";
import { ARROWS, beside, cellAt, notebook, openGarden, regrow, savedPlan, walk, ways } from "./support/garden.js";
import {
  button,
  download,
  expect,
  expectAccessible,
  open,
  overlayPixels,
  press,
  stage,
  stagePixels,
  test,
  upload,
} from "./support/page.js";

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
    await expect(page.locator(".reveal")).toContainText(/exactly|perfect/);
    await button(page, answer === "A" ? "B" : "A").click({ force: true });
  }
  await walk(page, plan, at, plan.exit);
  if (String(at) === String(plan.exit)) await page.keyboard.press("Escape");
  await expect(notebook(page)).toContainText("fooled by 2 of the 3");
  expect((await savedPlan(page)).walk.stations.map(({ guess }) => guess)).toEqual(["a", "same", "b"]);

  await notebook(page).getByRole("listitem").first().click();
  await expect(button(page, "A")).toHaveAttribute("aria-pressed", "true");
  await press(page, "Leave walk");
  await regrow(page);
  const { walk: restarted } = await savedPlan(page);
  expect([restarted.visited.length, ...restarted.stations.map(({ guess }) => guess)]).toEqual([1, null, null, null]);
});

const guide = (page) => page.getByRole("dialog", { name: "Field guide" });

test("a click on a room that has been seen walks there, step by step", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.setViewportSize({ width: 1920, height: 1200 });
  const plan = await openGarden(page);
  await press(page, "Walk");
  await walk(page, plan, plan.entrance, plan.exit);
  await expect(notebook(page)).toContainText("You found the way out");

  // On so large a stage the garden lies in the middle, at 92 pixels a cell.
  const box = await stage(page).boundingBox();
  const along = (cell, cells) => (cell + 0.5 - cells / 2) * 92;
  const [x, y] = [along(plan.entrance[0], plan.width), along(plan.entrance[1], plan.height)];
  await page.mouse.click(box.x + box.width / 2 + x, box.y + box.height / 2 + y);
  const onTheWay = await overlayPixels(page);
  await expect(page.locator("#announcer")).toContainText("This is the entrance");
  expect(await overlayPixels(page)).not.toBe(onTheWay);
  expect((await savedPlan(page)).walk.visited).toHaveLength(ways(plan).get(String(plan.exit)).length + 1);
});

test("a figure that troubles some eyes is shown only when asked for", async ({ page }) => {
  const plan = await openGarden(page);
  plan.walk.stations[0].illusion = "drift";
  plan.walk.stations[1].illusion = "zollner";
  plan.walk.stations[2].illusion = "ponzo";
  await upload(page, "Open plan", { "drift.json": JSON.stringify(plan) });
  await expect(page.locator(".notice")).toContainText("Opened drift.json");
  await press(page, "Walk");
  await walk(page, plan, plan.entrance, plan.walk.stations[0].at);
  await expect(notebook(page)).toContainText("Drift troubles some eyes.");
  await expect(notebook(page).getByRole("img")).toHaveCount(0);
  await press(page, "Show the figure");
  await expect(notebook(page).getByRole("img", { name: "dahlias" })).toBeVisible();
});

test("the field guide fills on a walk, outlasts an emptied store, and goes into the backup", async ({
  page,
  browser,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const plan = await openGarden(page);
  await press(page, "Walk");
  await walk(page, plan, plan.entrance, plan.exit);
  await press(page, "Field guide");
  const found = await guide(page).getByRole("listitem").getByRole("button").count();
  expect(found).toBeGreaterThan(2);
  await expect(guide(page).getByText(/^Lives /)).toHaveCount(12 - found);
  await expectAccessible(page);
  await guide(page).getByRole("button", { name: "Zöllner" }).click();
  await expect(guide(page)).toContainText("“Water court 7”, column");
  await guide(page).getByRole("slider", { name: "True difference" }).press("End");
  await press(page, "Reveal truth");
  await expect(guide(page)).toContainText("The rails spread by 10°");
  await expectAccessible(page);

  const result = await readFile("crates/illusions/tests/fixtures/measurement-1.json", "utf8");
  await page.evaluate(
    (text) => localStorage.setItem("illusion-garden:measurement:one", text),
    result.replace("ebbinghaus", "zollner"),
  );
  await press(page, "All illusions");
  await guide(page).getByRole("button", { name: "Zöllner" }).click();
  await expect(guide(page)).toContainText(/Latest: \d.* the rails had to be/);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await press(page, "Field guide");
  await expect(guide(page)).toContainText(`${found} of 12 found`);
  await page.keyboard.press("Escape");
  await press(page, "My gardens");
  const backup = await download(page, "Export collection");

  const elsewhere = await browser.newPage();
  await open(elsewhere);
  await press(elsewhere, "My gardens");
  await upload(elsewhere, "Import", { [backup.name]: backup.bytes });
  await press(elsewhere, "Field guide");
  await expect(guide(elsewhere)).toContainText(`${found} of 12 found`);
  await elsewhere.close();
});
