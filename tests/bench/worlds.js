// The targets of Sample worlds.

import { median, milliseconds, repeat } from "./probes.js";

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

export async function measureWorlds(visit, report) {
  const page = await visit();
  await page.getByRole("button", { name: "Sample worlds" }).click();
  const pane = page.locator(".workbench.worlds");
  const resize = async (cells) => {
    for (const name of ["Width", "Height"]) {
      await pane.getByRole("spinbutton", { name, exact: true }).fill(String(cells));
      await page.keyboard.press("Tab");
    }
    await pane.locator("[data-state=done]").waitFor();
  };

  await pane.getByLabel("Speed").selectOption("At once");
  const samples = await pane.locator(".samples button").all();
  const runs = [];
  for (const sample of samples) {
    await sample.click();
    await resize(48);
    const times = await repeat(21, () => page.waitForTimeout(150).then(() => page.evaluate(growAtOnce)));
    runs.push({ name: (await sample.textContent()).trim(), times });
  }
  const [{ name, times }] = runs.toSorted((a, b) => median(b.times) - median(a.times));
  report(`Growing 48 × 48, slowest of ${samples.length} built-in samples (${name})`, "50 ms", milliseconds(times));

  await samples[0].click();
  await resize(128);
  await pane.getByLabel("Speed").selectOption("Steady");
  const rates = await repeat(7, async () => (await page.evaluate(growWatched)).rate);
  report("Frames a second while 128 × 128 grows", "60", median(rates).toFixed(0));
  await page.close();
}
