// Stored work comes back: after a reload, a restart, a browser that misbehaves, and an upgrade.
/* global database */

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { keptGardens, openGarden, regrow, savedPlan, type, walk } from "./support/garden.js";
import { holdDatabase } from "./support/holds.js";
import { settled } from "./support/maps.js";
import { button, download, expect, notice, open, pageUrl, press, switchTo } from "./support/page.js";
import { databaseKeys, flush, storedKeys, test } from "./support/profile.js";

/** All that the first released page had stored after some work in each workspace, and what it exported then. */
const released = JSON.parse(gunzipSync(readFileSync("tests/fixtures/browser-1.json.gz")));

const exported = async (page, name) => String((await download(page, name)).bytes);

const WORK = {
  "Sample worlds": { example: "Islands", file: "Save recipe" },
  Tiles: { example: "Tulip fields", file: "Map as JSON" },
};

async function grow(page, workspace, example = WORK[workspace].example) {
  await button(page, example).click();
  await expect(button(page, example)).toHaveAttribute("aria-pressed", "true");
  await flush(page);
  return exported(page, WORK[workspace].file);
}

for (const [workspace, { file }] of Object.entries(WORK)) {
  test(`${workspace}: work outlasts a reload, a restart, and a read that fails or never answers`, async ({ start }) => {
    let page = await start();
    await open(page, workspace);
    const work = await grow(page, workspace);
    await page.reload();
    expect(await exported(page, file)).toBe(work);

    page = await start();
    await page.addInitScript(() => {
      const get = IDBObjectStore.prototype.get;
      IDBObjectStore.prototype.get = function (key) {
        if (location.search === "?fail") throw new DOMException("Unreadable", "UnknownError");
        return get.call(this, key);
      };
      if (location.search === "?hang") IDBFactory.prototype.open = () => ({});
    });
    for (const fault of ["?fail", "?hang"]) {
      await page.goto(pageUrl + fault);
      await switchTo(page, workspace);
      await expect(notice(page)).toContainText("could not be reopened");
      await settled(page);
      expect(await exported(page, file)).not.toBe(work);
      if (fault === "?fail") await flush(page);
    }
    await open(page, workspace);
    await flush(page);
    expect(await exported(page, file)).toBe(work);
    await expect(button(notice(page), "Save it")).toBeVisible();
  });
}

test("a closed connection is opened again, and another page may upgrade the database", async ({ start }) => {
  const page = await start();
  await open(page, "Tiles");
  await flush(page);
  const mishaps = {
    Canals: async () => (await database.connection).close(),
    Ribbons: () =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open("illusion-garden", 2);
        Object.assign(opening, { onsuccess: () => resolve(opening.result.close()), onblocked: reject });
      }),
  };
  for (const [example, mishap] of Object.entries(mishaps)) {
    await page.evaluate(mishap);
    const work = await grow(page, "Tiles", example);
    await page.reload();
    expect(await exported(page, "Map as JSON")).toBe(work);
  }
});

test("twelve of the largest gardens outlast a restart", async ({ start }) => {
  test.slow();
  let page = await start();
  await open(page);
  await type(page, "Width", 128);
  await type(page, "Height", 128);
  const plan = await savedPlan(page);
  for (let count = 1; count <= 12; count++) {
    await press(page, "Keep garden");
    await expect(notice(page)).toContainText(count > 1 ? `(${count})”` : "Kept in My gardens");
  }
  page = await start();
  await open(page);
  await press(page, "My gardens");
  await expect(page.getByRole("dialog")).toContainText("12 of 12", { timeout: 60_000 });
  await expect(keptGardens(page)).toHaveCount(12);
  await page.keyboard.press("Escape");
  expect(await savedPlan(page)).toEqual(plan);
});

test("the latest garden comes back though localStorage never reached the disk", async ({ start }) => {
  let page = await start();
  await open(page);
  await regrow(page);
  const plan = await savedPlan(page);
  await expect.poll(() => databaseKeys(page)).toContain("garden");
  await page.evaluate(() => localStorage.clear());
  page = await start();
  await open(page);
  await expect(notice(page)).toContainText("Opened your latest garden");
  expect(await savedPlan(page)).toEqual(plan);
});

test("a database that opens late does not take back what was done meanwhile", async ({ start }) => {
  const page = await start();
  await page.addInitScript(holdDatabase);
  await open(page);
  await regrow(page);
  await expect.poll(() => storedKeys(page, "garden-changes")).toHaveLength(1);
  await regrow(page);
  const plan = await savedPlan(page);
  await page.evaluate(() => window.releaseDatabase());
  // The second answer comes after the page has acted on its own.
  for (let count = 0; count < 2; count++) await databaseKeys(page);
  await expect(notice(page)).toBeHidden();
  expect(await savedPlan(page)).toEqual(plan);
});

test("a backup waits for the gardens that it is to hold", async ({ start }) => {
  const page = await start();
  const plan = await openGarden(page);
  await press(page, "Keep garden");
  await expect(notice(page)).toContainText("Kept in My gardens");
  // The field guide, which goes into a backup too, is read without the database.
  await press(page, "Walk");
  await walk(page, plan, plan.entrance, plan.exit);
  await page.addInitScript(holdDatabase);
  await page.reload();
  await press(page, "My gardens");
  await expect(button(page, "Export collection")).toBeDisabled();
  await page.evaluate(() => window.releaseDatabase());
  expect(JSON.parse(await exported(page, "Export collection")).gardens).toHaveLength(1);
});

test("a garden that found no room is not called kept, however late the database is", async ({ start }) => {
  const page = await start();
  await page.addInitScript(holdDatabase);
  await open(page);
  for (let count = 0; count < 13; count++) await press(page, "Keep garden");
  await page.evaluate(() => window.releaseDatabase());
  await databaseKeys(page);
  await expect(notice(page)).toContainText("already holds 12");
});

test("two tabs that keep at once share the last place", async ({ start }) => {
  const page = await start();
  const other = await page.context().newPage();
  await Promise.all([open(page), open(other)]);
  for (let count = 0; count < 11; count++) await press(page, "Keep garden");
  await expect(notice(page)).toContainText("(11)");
  await Promise.all([page, other].map((tab) => button(tab, "Keep garden").dispatchEvent("click")));
  await Promise.all([page, other].map((tab) => expect(notice(tab)).toContainText(/Kept.*(?<!11\))”|already holds/)));
  await press(other, "My gardens");
  await expect(other.getByRole("dialog")).toContainText("12 of 12");
  expect((await databaseKeys(page)).filter((key) => key.startsWith("kept/"))).toHaveLength(12);
});

test("all that the first release stored opens whole", async ({ start }) => {
  let page = await start();
  await page.goto(new URL(".", pageUrl).href);
  await page.evaluate(async (released) => {
    Object.assign(localStorage, released.localStorage);
    Object.assign(sessionStorage, released.sessionStorage);
    const opening = indexedDB.open("illusion-garden", 1);
    opening.onupgradeneeded = () => {
      const table = opening.result.createObjectStore("work");
      for (const [key, text] of Object.entries(released.database)) table.put(new TextEncoder().encode(text), key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, released);

  await open(page, "Lab");
  await expect(page.getByRole("region", { name: "Trial", exact: true })).toContainText("Trial 4 of 12");
  await expect.poll(() => storedKeys(page, "kept/")).toEqual([]);

  page = await start();
  await open(page);
  const expectSame = async (name) =>
    expect(JSON.parse(await exported(page, name))).toMatchObject(JSON.parse(released.exports[name]));
  await expectSame("Save plan");
  await press(page, "My gardens");
  await expect(keptGardens(page)).toHaveCount(2);
  await expectSame("Export collection");
  await page.keyboard.press("Escape");
  for (const [workspace, { file }] of Object.entries(WORK)) {
    await switchTo(page, workspace);
    await flush(page);
    await expectSame(file);
  }
  await switchTo(page, "Lab");
  // The last column is new, and says the strength at which those results were taken.
  const [head, ...rows] = released.exports["Results as CSV"].split("\n");
  const withStrength = [`${head},strength`, ...rows.map((row) => row && `${row},1`)];
  expect(await exported(page, "Results as CSV")).toBe(withStrength.join("\n"));
});
