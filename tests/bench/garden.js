// The Garden workspace on a desktop.

import { milliseconds, repeat, tries } from "./probes.js";
import { longestTask } from "./tasks.js";

export async function firstGarden(visit) {
  const opening = async () => {
    const page = await visit();
    const drawn = await page.evaluate(() => window.probes.firstDrawn);
    await page.close();
    return drawn;
  };
  return milliseconds(await repeat(7, opening));
}

/** A small garden grows within the click; painting it comes after. */
async function growSmall() {
  const { button, frame } = window.probes;
  const grow = button("Grow this example");
  await frame();
  const start = performance.now();
  grow.click();
  return performance.now() - start;
}

async function growLarge() {
  const { button, shown, watchFrames } = window.probes;
  await new Promise((resolve) => setTimeout(resolve, 700));
  button("Grow this example").click();
  return watchFrames(() => shown("progress, .stage.painting").length === 0);
}

/** Three seconds of the wheel turning in and out, or of a drag in circles. */
function move(gesture) {
  const { shown, watchFrames } = window.probes;
  const [stage] = shown(".stage");
  const at = (turn) => ({
    clientX: 700 + 200 * Math.cos(turn / 20),
    clientY: 350 + 150 * Math.sin(turn / 20),
    bubbles: true,
  });
  if (gesture === "pan") stage.dispatchEvent(new PointerEvent("pointerdown", at(0)));
  return watchFrames((frame) => {
    const wheel = () => new WheelEvent("wheel", { ...at(0), deltaY: frame % 90 < 45 ? -16 : 16 });
    stage.dispatchEvent(gesture === "pan" ? new PointerEvent("pointermove", at(frame)) : wheel());
    return frame === 180;
  });
}

async function regrow(times) {
  const { regrow, frame, wasmBytes } = window.probes;
  for (let time = 0; time < times; time++) {
    regrow();
    await frame();
  }
  window.gc();
  return (wasmBytes() + performance.memory.usedJSHeapSize) / 2 ** 20;
}

async function longestAtLarge(page) {
  const press = (name) => () => page.evaluate((name) => window.probes.button(name).click(), name);
  const moves = [
    press("Grow this example"),
    () => page.getByRole("slider", { name: "Truth" }).press("PageUp"),
    ...Array(4).fill(press("Zoom in")),
    ...["Draw path", "Inspect", "Undo", "Walk"].map(press),
    () => page.keyboard.press("ArrowRight"),
    () => page.keyboard.press("Escape"),
  ];
  const play = async () => {
    for (const move of moves) await move().then(() => page.waitForTimeout(700));
  };
  return milliseconds(await repeat(3, () => longestTask(page, play)));
}

export async function measureGarden(visit, report) {
  report("First garden drawn", await firstGarden(visit));

  const page = await visit();
  report("Growing 12 × 9", milliseconds(await repeat(41, () => page.evaluate(growSmall))));
  for (const gesture of ["zoom", "pan"]) {
    const { rate } = await page.evaluate(move, gesture);
    report(`Frames a second in a ${gesture}`, rate.toFixed(0));
  }

  // The first 300 fill the undo history, which is meant to take room.
  const [before, after] = [await page.evaluate(regrow, tries(300)), await page.evaluate(regrow, tries(500))];
  report("Memory before and after 500 regrowths", `${before.toFixed(1)} and ${after.toFixed(1)} MiB`);

  for (const side of ["Width", "Height"]) {
    await page.getByRole("spinbutton", { name: side }).fill("128");
    await page.keyboard.press("Tab");
  }
  await page.getByRole("application", { name: "128 by 128" }).waitFor();
  const large = await repeat(7, () => page.evaluate(growLarge));
  report("Growing and drawing 128 × 128", milliseconds(large.map(({ elapsed }) => elapsed)));
  report("Longest task at 128 × 128: growing, Truth, zoom, a tool, Undo, a walk", await longestAtLarge(page));
  await page.close();
}
