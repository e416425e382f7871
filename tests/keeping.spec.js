// Plans, reloads and the collection.
/* global database, host */

import { drag, keptGardens, openGarden, regrow, savedPlan, square, type, walk } from "./support/garden.js";
import { button, download, drop, expect, notice, open, press, switchTo, test, upload } from "./support/page.js";
import { databaseKeys } from "./support/profile.js";

/** A plan with something in every field. */
async function livedIn(page) {
  const plan = await openGarden(page);
  await press(page, "Freeze area");
  await drag(page, plan, [3, 3]);
  await square(page, 1, 1).press("t");
  await page.getByRole("slider", { name: "Truth" }).fill("0.37");
  await press(page, "Show route");
  await press(page, "Walk");
  await walk(page, plan, plan.entrance, plan.walk.stations[0].at);
  await press(page, "B");
  await press(page, "Leave walk");
  return savedPlan(page);
}

async function keep(page, gardens) {
  for (let count = 0; count < gardens; count++) {
    await regrow(page);
    await press(page, "Keep garden");
  }
}

test("a saved plan comes back whole, by picker and by drop", async ({ page }) => {
  const plan = await livedIn(page);
  for (const bringBack of [(files) => upload(page, "Open plan", files), (files) => drop(page, files)]) {
    await type(page, "Width", 6);
    await bringBack({ "plan.json": JSON.stringify(plan) });
    await expect(page.getByRole("spinbutton", { name: "Width" })).toHaveValue("12");
    expect(await savedPlan(page)).toEqual(plan);
  }
});

test("a bad file is explained, and changes nothing", async ({ page }) => {
  const plan = await openGarden(page);
  const text = JSON.stringify(plan);
  const walled = plan.cells.map((cell, index) => (index === plan.width - 1 ? { ...cell, doors: "" } : cell));
  const causes = {
    "cut short": text.slice(0, 900),
    "not a garden plan": '{"format": "shopping list", "version": 1}',
    "newer version": JSON.stringify({ ...plan, version: 99 }),
    door: JSON.stringify({ ...plan, cells: walled }),
    grid: JSON.stringify({ ...plan, frozen: [[40, 2]] }),
  };
  for (const [cause, contents] of Object.entries(causes)) {
    await drop(page, { "bad.json": contents });
    await expect(notice(page)).toContainText(cause);
  }
  expect(await savedPlan(page)).toEqual(plan);
});

test("a reload brings back its own tab's garden, and a new tab opens the latest", async ({ page, context }) => {
  const first = await livedIn(page);
  await page.reload();
  const other = await context.newPage();
  await open(other);
  expect(await savedPlan(other)).toEqual(first);
  await regrow(other);
  const second = await savedPlan(other);
  await other.reload();
  await page.reload();
  expect([await savedPlan(page), await savedPlan(other)]).toEqual([first, second]);
  const third = await context.newPage();
  await open(third);
  expect(await savedPlan(third)).toEqual(second);
});

test("a kept garden is renamed, exported, removed, brought back and opened", async ({ page }) => {
  const plan = await livedIn(page);
  const name = '<img src=x onerror="alert(1)"> ../é';
  await press(page, "Keep garden");
  await regrow(page);
  await press(page, "My gardens");
  await press(page, "Rename");
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await page.keyboard.press("Enter");
  await expect(keptGardens(page).getByRole("heading")).toHaveText(name);

  const [file] = await Promise.all([page.waitForEvent("download"), button(keptGardens(page), "Export").click()]);
  expect(file.suggestedFilename()).toMatch(/^img[^<>"/]*é\.json$/);
  await press(page, "Remove");
  await expect(keptGardens(page)).toHaveCount(0);
  await press(page, "Undo removal");
  await page.reload();
  await press(page, "My gardens");
  const replaced = await page.getByRole("spinbutton", { name: "Seed", includeHidden: true }).inputValue();
  await press(page, "Open");
  expect(await savedPlan(page)).toEqual({ ...plan, name });
  await expect(notice(page)).toContainText(`in place of “Water court ${replaced}”`);
  await regrow(page);
  await press(page, "Bring it back");
  expect(String((await savedPlan(page)).seed)).toBe(replaced);
});

test("twelve 32 × 24 gardens fit, the thirteenth has a way out, and a backup merges", async ({ page }) => {
  await open(page);
  await type(page, "Width", 32);
  await type(page, "Height", 24);
  await keep(page, 13);
  await expect(notice(page)).toContainText("already holds 12");
  await press(page, "Make room");
  const backup = await download(page, "Export collection");
  await page.reload();
  await press(page, "My gardens");
  await expect(keptGardens(page)).toHaveCount(12);

  for (let count = 0; count < 2; count++) await button(keptGardens(page).first(), "Remove").click();
  await page.keyboard.press("Escape");
  await keep(page, 1);
  await press(page, "My gardens");
  await upload(page, "Import", { [backup.name]: backup.bytes });
  await expect(notice(page)).toContainText(/Added 1 garden\. Skipped 10 already.*Skipped 1/);
  await expect(keptGardens(page)).toHaveCount(12);
});

test("two tabs keep side by side, and a damaged entry costs only itself", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([open(page), open(other)]);
  await keep(page, 2);
  await keep(other, 1);
  await press(page, "My gardens");
  await expect(keptGardens(page)).toHaveCount(3);

  const key = (await databaseKeys(other)).find((key) => key.startsWith("kept/"));
  await other.evaluate((key) => database.transact("readwrite", (table) => table.put("{ torn", key)), key);
  await page.keyboard.press("Escape");
  await press(page, "My gardens");
  await expect(keptGardens(page)).toHaveCount(2);
  await expect(page.getByRole("dialog")).toContainText("1 stored garden could not be read");
  await button(keptGardens(page).first(), "Remove").click();
  expect(await page.evaluate((key) => host.load(key), key)).toBe("{ torn");
});

const refusals = {
  blocked: () => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const store of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, store, { get });
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};

for (const [state, refuse] of Object.entries(refusals)) {
  test(`when storage is ${state}, gardens last as long as the tab and can be exported`, async ({ page }) => {
    await page.addInitScript(refuse);
    await open(page);
    await keep(page, 1);
    await expect(notice(page)).toContainText(/“Water court \d+” will last only until this tab closes/);
    expect(JSON.parse((await download(page, "Export collection")).bytes).gardens).toHaveLength(1);
    await press(page, "My gardens");
    await expect(keptGardens(page)).toHaveCount(1);
    await page.keyboard.press("Escape");
    for (const workspace of ["Sample worlds", "Tiles", "Lab"]) await switchTo(page, workspace);
  });
}
