// The garden's picture, which a worker paints, in Chromium, Firefox and WebKit.

import { expect } from "./support/page.js";
import { test } from "./support/visit.js";

const [MEDALLION, MEASURE] = [
  [0xd6, 0x48, 0x2b],
  [0x0b, 0x57, 0xc2],
];

/** Runs in the page: for one canvas, its opacity, its mean brightness, and how many of its pixels are near `colour`. */
function survey([selector, colour]) {
  const canvas = document.querySelector(selector);
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += colour.every((it, part) => Math.abs(data[at + part] - it) < 40);
  const brightness = data.reduce((sum, value) => sum + value, 0) / data.length;
  return { count, brightness, opacity: Number(getComputedStyle(canvas).opacity) };
}

const [BASE, END] = [1, 2].map((place) => `.garden .stage canvas:nth-child(${place})`);
const look = (visit, canvas, colour = MEDALLION) => visit.driver.evaluate(survey, [canvas, colour]);
const painted = (visit) => visit.find(".garden .stage:not(.painting)");

async function growSeed(visit, seed) {
  await visit.type("Seed", seed);
  await visit.press("Grow this example");
  await painted(visit);
}

/** Runs in the page: keeps Truth moving about `share`, as an unsteady hand would, until it is given `null`. */
function hold(share) {
  const slider = document.querySelector(".garden .bar input[type=range]");
  const nudge = (time) => {
    slider.value = share * slider.max + (time % 2) * slider.step;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  };
  clearInterval(window.holding);
  let time = 0;
  if (share !== null) window.holding = setInterval(() => nudge(time++), 20);
}

test("a drag of Truth fades the measures in, and leaves the exact picture", async ({ visit }) => {
  await growSeed(visit, 7);
  const [discs, marks] = [await look(visit, BASE), await look(visit, BASE, MEASURE)];
  expect(discs.count).toBeGreaterThan(100);

  await visit.driver.evaluate(hold, 0.9);
  await expect.poll(async () => (await look(visit, END)).opacity).toBeGreaterThan(0.85);
  expect((await look(visit, END, MEASURE)).count).toBeGreaterThan(marks.count + 50);

  await visit.driver.evaluate(hold, null);
  await painted(visit);
  expect((await look(visit, END)).opacity).toBe(0);
  const rested = await look(visit, BASE);
  expect(rested.brightness).not.toBe(discs.brightness);

  await visit.reload();
  await painted(visit);
  expect((await look(visit, BASE)).brightness).toBeCloseTo(rested.brightness, 1);
});

test("a tool's shade comes and goes, and a kept garden has its thumbnail", async ({ visit }) => {
  await growSeed(visit, 7);
  const { brightness } = await look(visit, BASE);
  await visit.press("Pin material");
  await visit.click(".garden-view button", "Pond");
  await expect.poll(async () => (await look(visit, BASE)).brightness).toBeLessThan(brightness);
  await visit.press("Inspect");
  await expect.poll(async () => (await look(visit, BASE)).brightness).toBeCloseTo(brightness, 1);

  await visit.press("Keep garden", "My gardens");
  await visit.find(".kept canvas");
  await expect.poll(async () => (await look(visit, ".kept canvas")).count).toBeGreaterThan(5);
});
