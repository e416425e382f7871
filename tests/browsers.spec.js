// A job of each workspace, and the layout, in Chromium, Firefox and WebKit.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { holdWorkers } from "./support/holds.js";
import { expectSound } from "./support/garden.js";
import { command, expect } from "./support/page.js";
import { test } from "./support/visit.js";

const WORKSPACES = ["Garden", "Sample worlds", "Tiles", "Lab"];
const JPEG = "crates/cli/tests/fixtures/meadow-x8.jpg";
const containing = (words) => ({ text: expect.stringContaining(words) });

/** Waits until the workspace's worker has grown the output of this seed. */
async function grow(visit, seed) {
  await visit.find(".growth-status[data-state=done]");
  await visit.type("Seed", seed);
  await visit.find("input", "Seed", { value: String(seed) });
  await visit.find(".growth-status[data-state=done]");
}

test("Garden: grow, walk, keep, reload, and open a gift page", async ({ visit }, info) => {
  await visit.type("Seed", 41);
  await visit.press("Grow this example");
  // Large enough for the worker.
  await visit.type("Width", 48);
  await visit.find('[role=application][aria-label*="48 by 9"]');
  const plan = JSON.parse((await visit.download("Save plan")).bytes);
  expect(plan).toMatchObject({ seed: 41, width: 48 });
  expectSound(plan);
  const gift = await visit.download("Export", "Save as page");

  await visit.press("Walk");
  await visit.click(".directions button:not([aria-disabled])");
  await visit.find("#announcer", "", containing("visited"));
  const { text } = await visit.find(".visited");
  await visit.press("Keep garden", "Leave walk", "Regrow unfrozen", "My gardens");
  await visit.find(".kept li");

  await visit.reload();
  await visit.press("My gardens", "Open");
  await visit.find("input", "Seed", { value: "41" });
  await visit.press("Walk");
  await visit.find(".visited", text);

  writeFileSync(info.outputPath("gift.html"), gift.bytes);
  await visit.open(pathToFileURL(info.outputPath("gift.html")).href);
  await visit.find(".walking .prompt", "", containing("41"));
});

test("Garden: a look, a poster, today's challenge and the field guide", async ({ visit }) => {
  const summer = await visit.picture(".garden .stage canvas");
  await visit.press("Lanterns");
  await visit.picture(".garden .stage canvas", summer);

  await visit.press("Export", "Poster");
  await visit.find(".poster img", "", { isReady: true });
  await visit.type("Name", "Ours");
  expect(String((await visit.download("Poster as SVG")).bytes)).toContain(">Ours</text>");
  await visit.driver.key("Escape");
  await visit.find(":focus", "Export");

  await visit.press("My gardens", "Today's garden", "Follow the lights", "The same");
  const { text } = await visit.find(".visited");
  await visit.reload();
  await visit.find(".visited", text);
  await visit.press("Field guide");
  await visit.click(".pages button");
  await visit.find(".dialog-body:focus");
  await visit.press("Reveal truth");
  await visit.find(".guide-page [role=status]", "", { text: expect.stringMatching(/\w/) });
});

test("Sample worlds: clean a JPEG, take the advice on it, and choose from several", async ({ visit }) => {
  await visit.press("Sample worlds");
  await visit.find(".growth-status[data-state=done]");
  await visit.drop(JPEG);
  await visit.press("Use as the sample", "Stand it on the ground");
  await visit.find(".workbench > .stage:focus");
  await visit.press("Choose from several");
  await visit.picture(".seeds canvas");
  const { text } = await visit.find(".seeds button", "", { isReady: true });
  await visit.click(".seeds button");
  await visit.find("input", "Seed", { value: text.match(/\d+/)[0] });
});

test("Tiles: sketch on a Tiled map, and make it a level", async ({ visit }) => {
  const saved = async () => JSON.parse((await visit.download("Export", "Map as JSON")).bytes);
  await visit.press("Tiles");
  await visit.find(".growth-status[data-state=done]");
  await visit.drop(...["tmx", "tsx", "png"].map((ending) => `examples/valley.${ending}`));
  await visit.press("Sketch");
  const [x, y] = (await visit.find(".stage")).centre;
  await visit.driver.drag([x - 60, y], [x + 60, y]);
  await visit.find(".hint", "Chose terrain matching, to follow the sketch.");
  await visit.click("summary", "Level");
  await visit.press("property:collides", "Add a point");
  await visit.find(".level-point ~ .hint", "", containing("Points: spawn"));
  await expect.poll(saved).toMatchObject({ points: [{ name: "spawn" }], options: { sketch: expect.anything() } });
});

test("Sample worlds: grow the world that the command line grows, and find it after a reload", async ({
  visit,
}, info) => {
  await visit.press("Sample worlds");
  await visit.find(".growth-status[data-state=done]");
  await visit.press("Islands");
  await grow(visit, 41);
  command("world", "--preset", "islands", "--seed", "41", "--out", info.outputPath("native.json"));
  const native = readFileSync(info.outputPath("native.json"), "utf8");
  const saved = async () => String((await visit.download("Save recipe")).bytes);
  await expect.poll(saved).toBe(native);

  await visit.reload();
  await visit.find("input", "Seed", { value: "41" });
  expect(await saved()).toBe(native);
});

test("Tiles: grow a map, and export it as one zip that holds the command line's TMX", async ({ visit }, info) => {
  await visit.press("Tiles");
  await grow(visit, 41);
  const [width, height] = [await visit.find("input", "Width"), await visit.find("input", "Height")];
  const [size, out] = [`${width.value}x${height.value}`, info.outputPath("native.tmx")];
  command("tiles", "--preset", "islands", "--size", size, "--seed", "41", "--out", out);

  const files = unzipSync((await visit.download("Export", "Map as TMX, with its tileset")).bytes);
  const tmx = String(Buffer.from(files["islands-41.tmx"]));
  expect(tmx).toBe(readFileSync(out, "utf8"));
  const picture = tmx.match(/<image source="(.+?)"/)[1];
  expect(Buffer.from(files[picture])).toEqual(readFileSync(info.outputPath(picture)));
});

test("a long export shows its progress, and is saved though the workspace is left", async ({ visit }) => {
  await visit.press("Tiles");
  await visit.find(".growth-status[data-state=done]");
  await visit.driver.evaluate(holdWorkers, "exports");
  await visit.press("Export", "Map as PNG", "Garden");
  await visit.find(".export progress");
  await visit.driver.evaluate(() => window.releaseWorkers());
  const { name, bytes } = await visit.download();
  expect([name, bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([expect.stringMatching(/png$/), 1408, 1024]);
  // By now the worker that made the file is gone.
  expect((await visit.download("Save again")).bytes.equals(bytes)).toBe(true);
});

test("the poster has a preview, and is laid out in vectors when printing begins", async ({ visit }) => {
  await visit.press("Export", "Poster");
  await expect
    .poll(() => visit.driver.evaluate(() => document.querySelector(".poster img")?.naturalWidth))
    .toBeTruthy();
  const words = await visit.driver.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    return document.querySelector(".printed").shadowRoot.querySelector("text").textContent;
  });
  expect(words).toBe("ILLUSION GARDEN");
});

test("Lab: every illusion is drawn", async ({ visit }) => {
  await visit.press("Lab", "Free play", "Show more illusions");
  const seen = [];
  for (let place = 1; place <= 12; place++) {
    await visit.click(`.lab-illusions > :nth-child(${place})`);
    seen.push(await visit.picture(".lab-board canvas", seen.at(-1)));
  }
  expect(new Set(seen).size).toBe(12);
});

test("Lab: a lesson leads to a result, which outlasts a reload and is pooled", async ({ visit }) => {
  await visit.press("Lab", "Make a link");
  const lesson = await visit.download("Save as page");
  expect(String(lesson.bytes)).toContain(">lab=ebbinghaus<");
  await visit.press("Try it");
  for (let trial = 1; trial <= 12; trial++) {
    await visit.find(".trial", "", containing(`Trial ${trial} of 12`));
    await visit.driver.key("ArrowRight");
    await visit.driver.key("Enter");
  }
  await visit.find("[aria-label=Result]");
  const { text } = await visit.find(".lab-results button");
  const code = (await visit.find(".lab-codes code")).text;
  await visit.reload();
  await visit.find(".lab-results button", "", { text });
  await visit.press("Pool a class");
  await visit.type("Result codes", code);
  await visit.press("Add codes");
  expect(String((await visit.download("Class as CSV")).bytes)).toContain("ebbinghaus,1,1,");
});

test("a menu is as tall as its buttons, and the page has no scrollbar", async ({ visit }) => {
  await visit.press("Keep garden");
  for (const workspace of WORKSPACES) {
    await visit.press(workspace, "Export");
    const [menu, opener] = [await visit.find(":popover-open"), await visit.find("button", "Export")];
    const count = await visit.driver.evaluate(() => document.querySelectorAll(":popover-open button").length);
    expect(menu.height).toBeLessThan(count * (opener.height + 4) + 16);
    await visit.driver.key("Escape");

    const overflow = await visit.driver.evaluate(() => {
      const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
      return [scrollWidth - clientWidth, scrollHeight - clientHeight, innerWidth - clientWidth];
    });
    expect(overflow).toEqual([0, 0, 0]);
  }
});

test("a drag that starts on a picture selects no text", async ({ visit }) => {
  for (const [buttons, picture] of [
    [[], ".stage"],
    [[], ".sample"],
    [["Sample worlds"], ".easel"],
    [["Tiles"], ".stage"],
    [["Lab", "Start measuring"], ".trial .lab-board"],
  ]) {
    await visit.press(...buttons);
    await visit.driver.drag((await visit.find(picture)).centre, (await visit.find("h1")).centre);
    expect(await visit.driver.evaluate(() => String(getSelection())), picture).toBe("");
  }
});
