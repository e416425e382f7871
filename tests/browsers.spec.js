// A job of each workspace, and the layout, in Chromium, Firefox and WebKit.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { holdExports } from "./support/exports.js";
import { expectSound } from "./support/garden.js";
import { command, expect } from "./support/page.js";
import { test } from "./support/visit.js";

const WORKSPACES = ["Garden", "Sample worlds", "Tiles", "Lab"];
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
  await visit.driver.evaluate(holdExports);
  await visit.press("Export", "Map as PNG", "Garden");
  await visit.find(".export progress");
  await visit.driver.evaluate(() => window.releaseExports());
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

test("Lab: measure an illusion, and find the result after a reload", async ({ visit }) => {
  await visit.press("Lab", "Start measuring");
  for (let trial = 1; trial <= 12; trial++) {
    await visit.find(".trial", "", containing(`Trial ${trial} of 12`));
    await visit.driver.key("ArrowRight");
    await visit.driver.key("Enter");
  }
  await visit.find("[aria-label=Result]");
  const { text } = await visit.find(".lab-results button");
  await visit.reload();
  await visit.find(".lab-results button", "", { text });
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
