// Growing a world, watching it grow, and what is kept and exported of it.

import { readFileSync, writeFileSync } from "node:fs";
import {
  colourRows,
  enter,
  expectState,
  field,
  grown,
  openGrown,
  pane,
  savedRecipe,
  status,
  world,
} from "./support/maps.js";
import {
  button,
  command,
  download,
  expect,
  expectAccessible,
  notice,
  open,
  phone,
  pixels,
  stored,
  test,
  upload,
} from "./support/page.js";

const picture = (page) => pixels(world(page).locator("canvas").first());

test.use({ reducedMotion: "reduce" });

test("the page and the command line grow the same world, and open each other's recipes", async ({ page }, info) => {
  await openGrown(page, "Sample worlds", "Islands");
  await enter(page, "Seed", 41);
  await button(page, "Grow a world").click();
  await grown(page);
  command("world", "--preset", "islands", "--seed", "41", "--out", info.outputPath("native.json"));
  const saved = await download(page, "Save recipe");
  expect(String(saved.bytes)).toBe(readFileSync(info.outputPath("native.json"), "utf8"));

  writeFileSync(info.outputPath("page.json"), saved.bytes);
  command("world", info.outputPath("page.json"), "--out", info.outputPath("raw.png"));
  expect((await download(page, "Raw pixels as PNG")).bytes).toEqual(readFileSync(info.outputPath("raw.png")));

  const fixture = readFileSync("crates/worlds/tests/fixtures/recipe-v1.json");
  await upload(page, "Open recipe", { "dots.json": fixture });
  await expect(notice(page)).toContainText("Opened dots.json");
  expect(await savedRecipe(page)).toEqual(JSON.parse(fixture));
});

test("growth can be stepped, inspected, cancelled and finished", async ({ page }) => {
  await openGrown(page, "Sample worlds", "Hamlet");
  const before = await savedRecipe(page);
  const finished = await picture(page);
  await button(page, "Step").click();
  await expectState(page, "paused");
  await expect.poll(() => picture(page)).not.toBe(finished);
  await world(page).hover();
  await expect(pane(page).locator(".inspector")).toContainText(/has \d+ options left/);
  await expect(pane(page).locator(".inspector canvas")).toBeVisible();
  const blend = await picture(page);
  await button(page, "Step").click();
  await expect.poll(() => picture(page)).not.toBe(blend);
  await button(page, "Cancel").click();
  await expect.poll(() => picture(page)).toBe(finished);

  await field(page, "Speed").selectOption("Slow");
  await button(page, "Play").click();
  await expect(status(page)).toContainText(/[1-9]\d*% decided/);
  await button(page, "Pause").click();
  await expectState(page, "paused");
  await button(page, "Finish now").click();
  await grown(page);
  expect(await savedRecipe(page)).toEqual(before);
});

test("until a new world has grown, the old one keeps its seed, and Undo only stops the run", async ({ page }) => {
  await openGrown(page, "Sample worlds", "Hamlet");
  const before = await savedRecipe(page);
  await field(page, "Speed").selectOption("Slow");
  await button(page, "Grow a world").click();
  await expectState(page, "running");
  expect(await savedRecipe(page)).toEqual(before);
  await button(page, "Undo").click();
  await expectState(page, "idle");
  expect(await savedRecipe(page)).toEqual(before);

  await button(page, "Grow a world").click();
  await expectState(page, "running");
  const seed = Number(await field(page, "Seed").inputValue());
  await button(page, "Finish now").click();
  await grown(page);
  expect((await savedRecipe(page)).output.seed).toBe(seed);
  await button(page, "Undo").click();
  expect(await savedRecipe(page)).toEqual(before);
});

test("a long run shows its progress and can be cancelled", async ({ page }) => {
  await openGrown(page, "Sample worlds", "Walled gardens");
  await enter(page, "Width", 2000);
  await enter(page, "Height", 2000);
  await expect(pane(page).locator(".advice")).toContainText("will be slow");
  await expect(status(page)).toContainText(/[1-9]\d*% decided/);
  await button(page, "Cancel").click();
  await expectState(page, "idle");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await button(page, "Grow a world").click();
  await grown(page);
});

test("two tabs keep their own worlds, and a new one opens the latest", async ({ page, context }) => {
  const isChosen = (tab, sample) => expect(button(tab, sample)).toHaveAttribute("aria-pressed", "true");
  const isStored = (sample) => expect.poll(async () => (await stored(page, "worlds"))?.name).toBe(sample);
  await openGrown(page, "Sample worlds", "Islands");
  await isStored("Islands");
  const other = await context.newPage();
  await open(other, "Sample worlds");
  await isChosen(other, "Islands");
  await button(other, "Ribbons").click();
  await isStored("Ribbons");
  await page.reload();
  await isChosen(page, "Islands");
});

test("a growth that was undone half-way is finished by Redo", async ({ page }) => {
  await openGrown(page, "Sample worlds");
  await field(page, "Speed").selectOption("Slow");
  await button(page, "Hamlet").click();
  await expectState(page, "running");
  await button(page, "Undo").click();
  await button(page, "Redo").click();
  await grown(page);
  const { name, result } = await savedRecipe(page);
  expect([name, colourRows(result).flat().includes(null)]).toEqual(["Hamlet", false]);
});

test("a refusal goes once the value is put right", async ({ page }) => {
  await openGrown(page, "Sample worlds");
  await enter(page, "Width", 3000);
  await expect(notice(page)).toContainText("from 1 to 2048");
  await enter(page, "Width", 30);
  await expect(notice(page)).toBeHidden();
});

test("layers leave the pixels alone, and revealing the truth removes only the context", async ({ page }) => {
  await openGrown(page, "Sample worlds");
  const raw = (await download(page, "Raw pixels as PNG")).bytes;
  const plain = await picture(page);
  const svg = async () => String((await download(page, "World as SVG")).bytes);
  const targets = (text) => text.match(/<\w+ class="(medallion|rail|threshold)"[^>]*>/g);
  for (const layer of ["Blooms", "Trellis", "Gates"]) {
    await button(page, layer).click();
    const [full, fooling] = [await svg(), await picture(page)];
    await button(page, "Reveal truth").click();
    expect(await picture(page)).not.toBe(fooling);
    const bare = await svg();
    expect(targets(full).length).toBeGreaterThan(4);
    expect(targets(bare)).toEqual(targets(full));
    expect(bare.length).toBeLessThan(full.length);
    await field(page, "Context").fill("0.8");
    expect((await download(page, "Raw pixels as PNG")).bytes).toEqual(raw);
  }
  expect((await download(page, "View as PNG")).bytes.readUInt32BE(16)).toBe(768);
  await button(page, "Pixel build").click();
  await expect.poll(() => picture(page)).toBe(plain);
});

test.describe("on a phone, in the dark", () => {
  test.use({ ...phone, colorScheme: "dark" });

  test("a sample is chosen and steered by touch", async ({ page }) => {
    await openGrown(page, "Sample worlds");
    await button(page, "Pixel studio").tap();
    await button(page, "Ribbons").tap();
    await grown(page);
    await expectAccessible(page);
    await button(page, "Pixel studio").tap();
    await button(page, "Erase").tap();
    await world(page).tap();
    await button(page, "Regrow erased").tap();
    await grown(page);
    await button(page, "Gates").tap();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
