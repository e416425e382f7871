// Takes the manual's pictures. They go into the folder that PICTURES names, or else among the test's results.

import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { notebook, openGarden, walk } from "./support/garden.js";
import { openGrown } from "./support/maps.js";
import { button, command, expect, open, painted, press, stage, test } from "./support/page.js";

const MOST_BYTES = 300_000;
const GARDEN_SEED = 985161;
const SAMPLE = "examples/valley.tmx";
const STYLE = `
  body { margin: 0; }
  main { display: inline-flex; align-items: center; gap: 20px; padding: 28px 28px 18px; background: #f8f0e1;
    font: 26px Georgia, serif; color: #2d4f41; }
  figure { margin: 0; text-align: center; }
  img { display: block; margin-bottom: 12px; image-rendering: pixelated; }
  span { font-size: 44px; margin-bottom: 42px; }`;

test.use({ reducedMotion: "reduce", viewport: { width: 1280, height: 800 } });

/** A quality of 100 is lossless, which suits pixel art. */
async function take(subject, name, quality = 84) {
  const path = join(process.env.PICTURES ?? test.info().outputDir, `${name}.webp`);
  const picture = await subject.screenshot({ path, quality, animations: "disabled" });
  expect(picture.length).toBeLessThan(MOST_BYTES);
}

async function takeWorkspace(page, name) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  await take(page, name);
}

/** Runs the command, and gives the path of what it wrote. */
function written(line, name) {
  mkdirSync(test.info().outputDir, { recursive: true });
  command(...line.split(" "), "--out", test.info().outputPath(name));
  return test.info().outputPath(name);
}

function image(path, width) {
  const kind = path.endsWith(".svg") ? "svg+xml" : "png";
  return `<img width="${width}" src="data:image/${kind};base64,${readFileSync(path, "base64")}">`;
}

/** Takes a picture of what went in, beside the map that came out. */
async function takePair(page, name, path, caption, line) {
  const figure = (picture, caption) => `<figure>${picture}${caption}</figure>`;
  const map = figure(image(written(`tiles ${SAMPLE} --size 64x44 ${line}`, "map.png"), 1024), "A map grown from it");
  await page.setViewportSize({ width: 1800, height: 900 });
  await page.setContent(`<style>${STYLE}</style><main>${figure(image(path, 576), caption)}<span>→</span>${map}</main>`);
  await take(page.getByRole("main"), name, 100);
}

test("a map beside its sample", async ({ page }) => {
  const sample = written(`tiles ${SAMPLE} --start ${SAMPLE} --no-grow`, "sample.png");
  await takePair(page, "map", sample, "The sample, a Tiled map", "--seed 1");
});

test("a map beside its sketch", async ({ page }) => {
  await takePair(page, "sketch", "examples/sketch.png", "A sketch", "--sketch examples/sketch.png");
});

test("a poster", async ({ page }) => {
  const poster = written("garden --poster --look autumn --preset parkland --size 16x12 --seed 7", "poster.svg");
  await page.setViewportSize({ width: 1800, height: 1300 });
  await page.setContent(image(poster, 1600));
  await take(page.getByRole("img"), "poster", 80);
});

test.describe(() => {
  test.use({ viewport: { width: 1440, height: 900 }, deviceScaleFactor: 1.25 });

  test("the garden", async ({ page }) => {
    await openGarden(page, GARDEN_SEED);
    await page.reload();
    await painted(page);
    await takeWorkspace(page, "garden");
  });
});

test("a walk", async ({ page }) => {
  const plan = await openGarden(page, GARDEN_SEED);
  await press(page, "Walk");
  const [first, second, third] = plan.walk.stations.map(({ at }) => at);
  await walk(page, plan, plan.entrance, first);
  await button(page, "The same").click();
  await walk(page, plan, first, second);
  await button(page, "The same").click();
  await walk(page, plan, second, third);
  await expect(notebook(page)).toContainText("Station 3 of 3");
  await stage(page).press("0");
  // A new picture is asked for only once the camera has rested.
  await page.waitForTimeout(400);
  await painted(page);
  await takeWorkspace(page, "walk");
});

test("a sample world", async ({ page }) => {
  await openGrown(page, "Sample worlds");
  await takeWorkspace(page, "worlds");
});

test("the Lab", async ({ page }) => {
  await open(page, "Lab");
  await button(page, "Free play").click();
  await button(page, "Show more illusions").click();
  await button(page, "Hering").click();
  await takeWorkspace(page, "lab");
});
