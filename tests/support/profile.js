// A browser with a profile on disk, as people have it. A private one keeps its database in memory.
/* global database */

import { chromium as browserType } from "@playwright/test";
import { chromium } from "./browsers.js";
import { setConditions } from "./conditions.js";
import { settled } from "./maps.js";
import { test as base, watchForComplaints } from "./page.js";

/** `start()` returns a new tab. Called again, it first quits the browser. */
export const test = base.extend({
  start: async ({ complaints, viewport }, use, info) => {
    const tabs = { opened: 0 };
    let context;
    await use(async () => {
      await context?.close();
      const options = { ...chromium, viewport, offline: true, reducedMotion: "reduce" };
      context = await browserType.launchPersistentContext(info.outputPath("profile"), options);
      watchForComplaints(context, complaints);
      return setConditions(context, tabs).newPage();
    });
    await context?.close();
  },
});

export const databaseKeys = (page) => page.evaluate(() => database.transact("readonly", (table) => table.getAllKeys()));

export const storedKeys = (page, part) =>
  page.evaluate((part) => Object.keys(localStorage).filter((key) => key.includes(part)), part);

/** Waits for the growth in view, and then for all that the page has to store. */
export async function flush(page) {
  await settled(page);
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  await databaseKeys(page);
}
