// The long exports, each at its largest ordinary size.

import { grown, resize } from "./moves.js";
import { longestTask } from "./tasks.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Runs in the page. A worker's memory never shrinks, so one that is kept shows the most that it took. */
const keepWorkers = () => void (Worker.prototype.terminate = () => {});

export async function measureExports(visit, report) {
  const page = await visit();
  page.setDefaultTimeout(120_000);
  await page.emulateMedia({ reducedMotion: "reduce" });

  /** From the press until `ended`. */
  const measure = async (what, name, ended = () => page.waitForEvent("download")) => {
    if (!(await button(page, name).isVisible())) await button(page, "Export").click();
    let seconds;
    const longest = await longestTask(page, async () => {
      const start = performance.now();
      await Promise.all([ended(), button(page, name).click()]);
      seconds = (performance.now() - start) / 1000;
      // What the result sets off, such as painting the preview, counts too.
      await page.waitForTimeout(300);
    });
    report(`${name}, ${what}: time and longest task`, `${seconds.toFixed(1)} s and ${longest.toFixed(0)} ms`);
  };

  await resize(page, 128);
  await page.getByRole("application", { name: "128 by 128" }).waitFor();
  for (const name of ["Save plan", "Save as page", "View as PNG", "Garden as SVG", "Garden as PNG"]) {
    await measure("128 × 128", name);
  }
  await measure("128 × 128", "Poster", () => page.getByRole("img", { name: "The poster" }).waitFor());
  await measure("128 × 128", "Poster as SVG");
  // A PDF is laid out as for a printer, and needs no dialog.
  await page.evaluate(() => void (window.print = () => (window.hasPrinted = true)));
  await measure("128 × 128", "Print", async () => {
    await page.waitForFunction(() => window.hasPrinted, null, { polling: 100 });
    await page.pdf({ preferCSSPageSize: true });
  });
  await page.keyboard.press("Escape");

  await button(page, "Lab").click();
  await button(page, "Free play").click();
  await measure("in the Lab", "Figure as PNG");

  await button(page, "Sample worlds").click();
  await resize(page, 256);
  await grown(page);
  await button(page, "Blooms").click();
  for (const name of ["Save recipe", "View as PNG", "World as SVG"]) await measure("a world of 256 × 256", name);

  await button(page, "Tiles").click();
  await resize(page, 256);
  await grown(page);
  await measure("256 × 256", "Map as TMJ, with its tileset");
  await page.evaluate(keepWorkers);
  await measure("256 × 256", "Map as PNG");
  const bytes = await page.workers().at(-1).evaluate("wasm_bindgen.initSync().memory.buffer.byteLength");
  report("Its worker's memory, for 1,024 MiB of pixels", `${(bytes / 2 ** 20).toFixed(0)} MiB`);
  await page.close();
}
