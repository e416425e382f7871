// Sample worlds and Tiles.

import { grown, resize } from "./moves.js";
import { median, milliseconds, repeat } from "./probes.js";
import { longestTask } from "./tasks.js";

const TILED_MAP = ["tmx", "tsx", "png"].map((ending) => `examples/valley.${ending}`);

/** From the click until the page holds the result, which includes the round trip to the worker. */
function growAtOnce() {
  const { button, shown } = window.probes;
  const [[status], grow] = [shown(".growth-status"), button("Grow a world")];
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      if (status.dataset.state !== "done") return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(status, { attributeFilter: ["data-state"] });
    grow.click();
  });
}

async function growWatched() {
  const { button, frame, shown, watchFrames } = window.probes;
  const [status] = shown(".growth-status");
  button("Grow a world").click();
  await frame();
  return watchFrames(() => status.dataset.state !== "running");
}

/** Growing, pinning a line and undoing that, with the drawing and the autosave that follow each. */
function longestInUse(page, grow) {
  // Playwright's own search would take the page's time, and much of it among hundreds of swatches.
  const press = (name) => page.evaluate((name) => window.probes.button(name).click(), name);
  return longestTask(page, async () => {
    await press(grow);
    await grown(page);
    await press("Paint");
    await page.waitForTimeout(500);
    await page.mouse.move(700, 350);
    await page.mouse.down();
    await page.mouse.move(740, 360, { steps: 4 });
    await page.mouse.up();
    await page.waitForTimeout(1000);
    await press("Undo");
    await page.waitForTimeout(500);
  });
}

async function measureTiles(page, report) {
  await page.getByRole("button", { name: "Tiles", exact: true }).click();
  await page.locator(".pane:not([hidden])").getByLabel("Speed").selectOption("At once");
  await grown(page);
  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Import files" }).click(),
  ]);
  const opening = await longestTask(page, async () => {
    await picker.setFiles(TILED_MAP);
    await page.getByText("Chose terrain matching").waitFor();
    await grown(page);
  });
  report("Longest task in opening a Tiled map", milliseconds([opening]));
  await resize(page, 128);
  await grown(page);
  report("Longest task in a Tiled map of 128 × 128", milliseconds([await longestInUse(page, "Grow a map")]));
}

export async function measureWorlds(visit, report) {
  const page = await visit();
  await page.getByRole("button", { name: "Sample worlds" }).click();
  const pane = page.locator(".workbench.worlds");

  await pane.getByLabel("Speed").selectOption("At once");
  const samples = await pane.locator(".samples button").all();
  const runs = [];
  for (const sample of samples) {
    await sample.click();
    await resize(page, 48);
    await grown(page);
    const times = await repeat(21, () => page.waitForTimeout(150).then(() => page.evaluate(growAtOnce)));
    runs.push({ name: (await sample.textContent()).trim(), times });
  }
  const [{ name, times }] = runs.toSorted((a, b) => median(b.times) - median(a.times));
  report(`Growing 48 × 48, slowest of ${samples.length} built-in samples (${name})`, milliseconds(times));

  await samples[0].click();
  await resize(page, 128);
  await grown(page);
  await pane.getByLabel("Speed").selectOption("Steady");
  const rates = await repeat(7, async () => (await page.evaluate(growWatched)).rate);
  report("Frames a second while 128 × 128 grows", median(rates).toFixed(0));

  await pane.getByLabel("Speed").selectOption("At once");
  await pane.getByRole("button", { name: "Blooms" }).click();
  report(
    "Longest task in a world of 128 × 128, with a layer",
    milliseconds([await longestInUse(page, "Grow a world")]),
  );
  await measureTiles(page, report);
  await page.close();
}
