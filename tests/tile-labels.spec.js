// The editor of labelled tiles, and the lesson on their edges.

import { enter, exportedMap, field, openGrown } from "./support/maps.js";
import { button, download, drop, expect, expectAccessible, notice, stage, test } from "./support/page.js";

const dialog = (page) => page.getByRole("dialog");

test.use({ reducedMotion: "reduce" });

test("the label editor points out an unmatched edge, and saves what was edited", async ({ page }) => {
  await openGrown(page, "Tiles");
  await button(page, "New tileset").click();
  const editor = dialog(page);
  await expect(editor).toContainText("Every edge has a match");
  await enter(editor, "New label", "C");
  await button(editor, "right edge: A").click();
  await button(editor, "right edge: B").click();
  await expect(button(editor, "right edge: C, unmatched")).toBeVisible();
  await expect(editor).toContainText('Nothing matches C on the right of "plain"');
  await expectAccessible(page);
  await field(editor, "Allow turns").check();
  await expect(editor).toContainText("Every edge has a match");

  await button(editor, "Add tile").click();
  await enter(editor, "Name", "bend");
  await expect(notice(page)).toContainText("Two tiles are named");
  await enter(editor, "Name", "rock");
  await enter(editor, "Weight (0 is off)", "0");
  await stage(editor).click();
  const { tiles } = JSON.parse((await download(page, "Tiles as LABELS.json")).bytes);
  expect(tiles[0]).toMatchObject({ right: "C", turns: true });
  expect(tiles[2]).toMatchObject({ name: "rock", weight: 0, art: expect.stringMatching(/^data:image\/png/) });

  await button(editor, "Add tile").click();
  await page.keyboard.press("Control+z");
  expect(JSON.parse((await download(page, "Tiles as LABELS.json")).bytes).tiles).toEqual(tiles);

  await page.keyboard.press("Escape");
  await expect(editor).toBeHidden();
  await expect.poll(async () => (await exportedMap(page)).names.some((name) => /^plain [123]/.test(name))).toBe(true);
  expect((await exportedMap(page)).names).not.toContain("rock 0");

  await button(page, "Canals").click();
  await expect(notice(page)).toContainText("Your own tiles were replaced");
  await button(page, "Bring them back").click();
  await expect.poll(async () => (await exportedMap(page)).tiles).toContain("rock 0");
});

test("the editor lists a large set a page at a time", async ({ page }) => {
  await openGrown(page, "Tiles");
  const tile = (_, number) => ({ name: `n${number}`, top: "a", right: "a", bottom: "a", left: "a" });
  await drop(page, { "many.json": JSON.stringify({ tiles: Array.from({ length: 125 }, tile) }) });
  await expect(page.getByText("many.json", { exact: true })).toBeVisible();
  await button(page, "Edit tiles").click();
  await expect(dialog(page).locator(".tile-list button")).toHaveCount(120);
  await button(dialog(page), "More tiles").click();
  await expect(dialog(page).locator(".tile-list button")).toHaveCount(5);
  await expect(button(dialog(page), "n120")).toHaveAttribute("aria-pressed", "true");
});

test("the lesson shows each number fall, and which edge struck out which tiles", async ({ page }) => {
  await openGrown(page, "Tiles");
  await button(page, "Lesson").click();
  const lesson = dialog(page);
  await expect(lesson.getByRole("button", { name: /: 7 options$/ })).toHaveCount(20);
  await button(lesson, "Row 2, column 3: 7 options").click();
  await button(lesson, "lawn 0: A A A A").click();
  await button(lesson, "Check a neighbour").click();
  await expect(lesson).toContainText("falls from 7 to 4");
  await expect(lesson.getByRole("button", { name: /: 4 options$/ })).toHaveCount(1);
  await expect(lesson.getByRole("button", { name: /struck out by its \w+ edge$/ })).toHaveCount(3);
  await expectAccessible(page);
  await button(lesson, "Back").click();
  await expect(lesson.getByRole("button", { name: /: 7 options$/ })).toHaveCount(19);
  await button(lesson, "Finish now").click();
  await expect(lesson.getByRole("button", { name: /options$/ })).toHaveCount(0);
  await expect(button(lesson, "Row 2, column 3: lawn 0")).toBeVisible();
});
