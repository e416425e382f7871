// Challenges, and the garden of the day.

import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { notebook, openGarden, savedPlan } from "./support/garden.js";
import { button, download, expect, expectAccessible, pageUrl, phone, press, stage, test } from "./support/page.js";

const challengeOf = async (page) => (await savedPlan(page)).walk.challenge;

test.use({ reducedMotion: "reduce" });

/** Answers "the same" at the next stations of a challenge, and leaves by the exit after the last. */
async function play(page, stations) {
  for (let count = 0; count < stations; count++) {
    const ask = page.getByRole("button", { name: "Light the way" });
    await expect(ask.or(button(page, "Follow the lights"))).toBeVisible();
    if (await ask.isVisible()) await ask.press("Enter");
    await stage(page).press("Enter");
    await expect(page.locator(".answers, .ending")).toBeVisible();
    if (await page.locator(".ending").isVisible()) return;
    await page.keyboard.press("2");
    await expect(page.locator("#announcer")).toContainText(/You (saw through it|guessed the same)/);
    await page.keyboard.press("Escape");
  }
}

test("a challenge outlasts a reload, ends in a score, and can be given away", async ({ page }, testInfo) => {
  const plan = await openGarden(page);
  await press(page, "Walk");
  await press(page, "Challenge");
  await play(page, 3);
  const halfWay = await challengeOf(page);
  await page.reload();
  expect(await challengeOf(page)).toEqual(halfWay);
  await play(page, 5);

  const { stations, steps } = await challengeOf(page);
  const score = `${stations.filter(({ lean }) => lean === "equal").length} of 7`;
  await expect(page.locator(".share-line")).toContainText(`${score} in ${steps} steps`);
  await expect(notebook(page)).toContainText(`Best score${score}`);
  await expectAccessible(page);
  expect((await savedPlan(page)).cells).toEqual(plan.cells);

  const gift = testInfo.outputPath("gift.html");
  await writeFile(gift, (await download(page, "Save as page")).bytes);
  await page.goto(pathToFileURL(gift).href);
  await expect(button(page, "Challenge")).toHaveAttribute("aria-pressed", "true");
  expect((await challengeOf(page)).stations).toEqual(stations.map((station) => ({ ...station, guess: null })));
  await play(page, 1);
  await page.reload();
  expect((await challengeOf(page)).stations[0].guess).toBe("same");
});

test.describe("on a phone, far from Greenwich", () => {
  test.use({ ...phone, timezoneId: "Pacific/Auckland" });

  test("#today is a visit to the garden of the local date", async ({ page }) => {
    await page.clock.setFixedTime("2027-01-31T20:00:00Z");
    const own = await openGarden(page);
    await page.goto(`${pageUrl}#today`);
    await expect(page.locator(".prompt")).toContainText("1 February 2027");
    expect(await challengeOf(page)).toEqual(JSON.parse(await readFile("crates/garden/tests/snapshots/day.json")));
    await page.setViewportSize({ width: 740, height: 360 });
    await button(page, "Follow the lights").tap({ trial: true });
    await page.setViewportSize(phone.viewport);
    await button(page, "Follow the lights").tap();
    await button(page, "A").tap();
    await expectAccessible(page);
    const begun = await challengeOf(page);
    expect([begun.day, begun.stations[0].guess, new URL(page.url()).hash]).toEqual(["2027-02-01", "a", "#today"]);

    await page.clock.setFixedTime("2027-02-01T20:00:00Z");
    await page.reload();
    await expect(page.locator(".prompt")).toContainText("2 February 2027");
    await press(page, "Go on with it");
    expect(await challengeOf(page)).toEqual(begun);
    await press(page, "Leave walk");
    await press(page, "Back to my garden");
    expect(await savedPlan(page)).toEqual(own);
  });
});
