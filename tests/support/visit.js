// A `test` that runs alike in Chromium, Firefox and WebKit, with the real mouse and keyboard of each.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test as base, expect } from "@playwright/test";
import { pageUrl } from "./browsers.js";
import { seedChance, seedOf } from "./conditions.js";
import { withWebKit } from "./webkit.js";

/**
 * The little that Playwright and WebDriver must each provide.
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} goto
 * @property {() => Promise<unknown>} reload
 * @property {(script: Function, argument?: unknown) => Promise<any>} evaluate
 * @property {(at: number[]) => Promise<void>} click
 * @property {(from: number[], to: number[]) => Promise<void>} drag
 * @property {(name: string) => Promise<void>} key
 */

export const test = base.extend({
  visit: async ({ playwright, browserName, channel, launchOptions, viewport }, use, { project }) => {
    const lend = async (driver) => {
      const visit = new Visit(driver);
      await visit.open(pageUrl);
      await use(visit);
      await visit.expectNoComplaints();
    };
    if (project.name === "webkit") return withWebKit(viewport, lend);
    const browser = await playwright[browserName].launch({ ...launchOptions, channel });
    await lend(driverOf(await browser.newPage({ viewport }))).finally(() => browser.close());
  },
});

/** @returns {Driver} */
const driverOf = (page) => ({
  goto: (url) => page.goto(url),
  reload: () => page.reload(),
  evaluate: (script, argument) => page.evaluate(script, argument),
  click: (at) => page.mouse.click(...at),
  async drag(from, to) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await page.mouse.up();
  },
  key: (name) => page.keyboard.press(name),
});

/** Runs in the page. It catches downloads there, since neither Firefox nor WebKit reports them. */
function watch() {
  const watched = (window.watched = { complaints: [], downloads: [] });
  const complain = (what) => watched.complaints.push(String(what));
  console.error = complain;
  addEventListener("error", ({ message }) => complain(message));
  addEventListener("unhandledrejection", ({ reason }) => complain(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => complain(violatedDirective));

  const [blobs, { createObjectURL }] = [{}, URL];
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs[url] = blob;
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => watched.downloads.push({ name: this.download, base64: reader.result.split(",")[1] });
    reader.readAsDataURL(blobs[this.href]);
  };
}

/** Runs in the page: the first element that is showing, fits the selector and, if `text` is given, says just that. */
function look([selector, text]) {
  // Not by `element.labels`, since WebKitGTK 2.50 can crash when it collects such a list.
  const labels = [...document.querySelectorAll("label")];
  const says = (element) => (labels.find((label) => label.control === element) ?? element).textContent.trim();
  const fits = (element) => element.getClientRects().length > 0 && (!text || says(element) === text);
  const element = [...document.querySelectorAll(selector)].find(fits);
  if (!element) return null;
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const centre = [x + width / 2, y + height / 2];
  const isOnTop = element.contains(document.elementFromPoint(...centre));
  const isReady = isOnTop && !element.matches("[aria-disabled]") && document.getAnimations().length === 0;
  return { x, y, width, height, centre, isReady, text: element.textContent, value: element.value ?? null };
}

/** Runs in the page. It is 0 for a canvas of one colour. */
function digestOf(selector) {
  const small = Object.assign(document.createElement("canvas"), { width: 32, height: 32 }).getContext("2d");
  const canvas = document.querySelector(selector);
  if (canvas?.width && canvas.height) small.drawImage(canvas, 0, 0, 32, 32);
  const pixels = new Int32Array(small.getImageData(0, 0, 32, 32).data.buffer);
  return new Set(pixels).size > 1 ? pixels.reduce((digest, pixel) => (Math.imul(digest, 31) + pixel) | 0) : 0;
}

class Visit {
  /** @param {Driver} driver */
  constructor(driver) {
    this.driver = driver;
    this.loads = 0;
  }

  /** WebDriver can run nothing before the page does, so the opening garden alone is left to chance. */
  async prepare() {
    await this.driver.evaluate(watch);
    await this.driver.evaluate(seedChance, seedOf(this.loads++));
  }

  async open(url) {
    await this.driver.goto(url);
    await this.prepare();
    await this.find("nav");
  }

  async reload() {
    await this.expectNoComplaints();
    await this.driver.reload();
    await this.prepare();
  }

  async expectNoComplaints() {
    expect(await this.driver.evaluate(() => window.watched.complaints)).toEqual([]);
  }

  /** Waits for an element that has the `wanted` properties, and describes it. */
  async find(selector, text = "", wanted = {}) {
    let found;
    const poll = expect.poll(async () => (found = await this.driver.evaluate(look, [selector, text])), {
      message: `${selector} ${text}`,
      intervals: [100],
    });
    await poll.toMatchObject({ width: expect.any(Number), ...wanted });
    return found;
  }

  async click(selector, text) {
    await this.driver.click((await this.find(selector, text, { isReady: true })).centre);
  }

  /** Presses buttons by name, one after another. */
  async press(...names) {
    for (const name of names) await this.click("button", name);
  }

  /** Drops the files at these paths on the page. */
  async drop(...paths) {
    const files = paths.map((path) => [basename(path), readFileSync(path, "base64")]);
    await this.driver.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of files)
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
  }

  /** Waits for a canvas to show more than one colour, and other pixels than `before`. Returns a digest of them. */
  async picture(selector, before = 0) {
    let digest;
    await expect
      .poll(async () => (digest = (await this.driver.evaluate(digestOf, selector)) || before))
      .not.toBe(before);
    return digest;
  }

  /** Replaces what is in a field. */
  async type(label, value) {
    await this.click("input, textarea", label);
    await this.driver.evaluate(() => document.activeElement.select());
    for (const key of [...String(value), "Tab"]) await this.driver.key(key);
  }

  /** Presses buttons, and returns the one file that is downloaded. */
  async download(...names) {
    await this.press(...names);
    await expect.poll(() => this.driver.evaluate(() => window.watched.downloads.length)).toBe(1);
    const { name, base64 } = await this.driver.evaluate(() => window.watched.downloads.pop());
    return { name, bytes: Buffer.from(base64, "base64") };
  }
}
