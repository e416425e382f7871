// Measures the page in Chromium. `cargo xtask bench` runs it; docs/performance.md has the method.
// Arguments, such as `phone`, choose among the parts.

import { statSync } from "node:fs";
import { chromium as browserType } from "@playwright/test";
import { chromium, pageUrl } from "../support/browsers.js";
import { measureExports } from "./exports.js";
import { measureGarden } from "./garden.js";
import { measurePhone } from "./phone.js";
import { installProbes } from "./probes.js";
import { measureWorlds } from "./worlds.js";

const browser = await browserType.launch({ ...chromium, args: [...chromium.args, "--js-flags=--expose-gc"] });

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/** A first visit, with nothing stored. */
async function visit({ isPhone = false } = {}) {
  const page = await browser.newPage({ ...(isPhone ? PHONE : DESKTOP), offline: true });
  await page.addInitScript(installProbes);
  if (isPhone) await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // The browser's own work on a new window is no part of the page's.
  await page.waitForTimeout(1500);
  await page.goto(pageUrl);
  await page.evaluate(() => window.probes.firstDrawn);
  return page;
}

const report = (what, measured) => console.log(`| ${what} | ${measured} |`);
const parts = { garden: measureGarden, phone: measurePhone, worlds: measureWorlds, exports: measureExports };
const asked = process.argv.slice(2);

console.log(`Chromium ${browser.version()}\n\n| In the page | Measured |\n|---|--:|`);
report("Size of `index.html`", `${(statSync(new URL(pageUrl)).size / 1e6).toFixed(2)} MB`);
for (const part of asked.length > 0 ? asked : Object.keys(parts)) await parts[part](visit, report);
await browser.close();
