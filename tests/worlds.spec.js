import { hash } from "node:crypto";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  button,
  command,
  download,
  drop,
  expect,
  expectAccessible,
  notice,
  open,
  phone,
  stored,
  test,
  upload,
} from "./support/page.js";

const LANE = "#F3E3BD";
const DOOR = "#6B4214";

const pane = (page) => page.locator(".workbench.worlds");
const world = (page) => page.getByRole("application", { name: /^World/ });
const easel = (page) => page.getByRole("application", { name: /^Sample\./ });
const status = (page) => pane(page).locator(".growth-status");
const field = (page, name) => pane(page).getByLabel(name, { exact: true });
const state = (page, name) => expect(status(page)).toHaveAttribute("data-state", name);
const picture = async (page, stage = world) =>
  hash(
    "md5",
    await stage(page)
      .locator("canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL()),
  );
const recipe = async (page) => JSON.parse((await download(page, "Save recipe")).bytes);
const cells = ({ colours, rows }) => rows.map((row) => row.split(" ").map((place) => colours[place] ?? null));

async function begin(page, sample) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "Sample worlds");
  await state(page, "done");
  if (sample) await button(page, sample).click();
  await state(page, "done");
}

async function type(page, name, value) {
  await field(page, name).fill(String(value));
  await field(page, name).press("Tab");
}

/** A picture file that the browser makes: `size` pixels a side, with `colour(x, y)` as CSS. */
async function pictureFile(page, size, colour, type = "image/png") {
  const colours = Array.from({ length: size * size }, (_, i) => colour(i % size, Math.floor(i / size)));
  const url = await page.evaluate(
    ([size, colours, type]) => {
      const context = Object.assign(document.createElement("canvas"), { width: size, height: size }).getContext("2d");
      colours.forEach((fillStyle, i) =>
        Object.assign(context, { fillStyle }).fillRect(i % size, Math.floor(i / size), 1, 1),
      );
      return context.canvas.toDataURL(type);
    },
    [size, colours, type],
  );
  return Buffer.from(url.split(",")[1], "base64");
}

const chess = (square) => (x, y) => ((Math.floor(x / square) + Math.floor(y / square)) % 2 ? "#fff" : "#000");

test("the page and the command line grow the same world, and open each other's recipes", async ({ page }) => {
  await begin(page, "Islands");
  await type(page, "Seed", 41);
  await button(page, "Grow a world").click();
  await state(page, "done");
  const folder = mkdtempSync(join(tmpdir(), "worlds-"));
  command("world", "--preset", "islands", "--seed", "41", "--out", join(folder, "native.json"));
  const saved = await download(page, "Save recipe");
  expect(String(saved.bytes)).toBe(readFileSync(join(folder, "native.json"), "utf8"));

  writeFileSync(join(folder, "page.json"), saved.bytes);
  command("world", join(folder, "page.json"), "--out", join(folder, "raw.png"));
  expect((await download(page, "Raw pixels as PNG")).bytes).toEqual(readFileSync(join(folder, "raw.png")));

  const fixture = readFileSync("crates/worlds/tests/fixtures/recipe-v1.json");
  await upload(page, "Open recipe", { "dots.json": fixture });
  await expect(notice(page)).toContainText("Opened dots.json");
  expect(await recipe(page)).toEqual(JSON.parse(fixture));
});

test("growth can be stepped, inspected, cancelled and finished", async ({ page }) => {
  await begin(page, "Hamlet");
  const before = await recipe(page);
  const finished = await picture(page);
  await button(page, "Step").click();
  await state(page, "paused");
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
  await state(page, "paused");
  await button(page, "Finish now").click();
  await state(page, "done");
  expect(await recipe(page)).toEqual(before);
});

test("until a new world has grown, the old one keeps its seed, and Undo only stops the run", async ({ page }) => {
  await begin(page, "Hamlet");
  const before = await recipe(page);
  await field(page, "Speed").selectOption("Slow");
  await button(page, "Grow a world").click();
  await state(page, "running");
  expect(await recipe(page)).toEqual(before);
  await button(page, "Undo").click();
  await state(page, "idle");
  expect(await recipe(page)).toEqual(before);

  await button(page, "Grow a world").click();
  await state(page, "running");
  const seed = Number(await field(page, "Seed").inputValue());
  await button(page, "Finish now").click();
  await state(page, "done");
  expect((await recipe(page)).output.seed).toBe(seed);
  await button(page, "Undo").click();
  expect(await recipe(page)).toEqual(before);
});

test("a long run shows its progress and can be cancelled", async ({ page }) => {
  await begin(page, "Walled gardens");
  await type(page, "Width", 1000);
  await type(page, "Height", 1000);
  await expect(pane(page).locator(".advice")).toContainText("will be slow");
  await button(page, "Cancel").click();
  await state(page, "idle");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await button(page, "Grow a world").click();
  await state(page, "done");
});

test("by keyboard, a painted pixel is completed, and an erased region alone is regrown", async ({ page }) => {
  await begin(page, "Hamlet");
  await button(page, "Paint").press("Enter");
  await button(page.getByRole("group", { name: "Paint with" }), DOOR).press("Enter");
  await world(page).press("ArrowRight");
  await world(page).press("Enter");
  await state(page, "done");
  const painted = await recipe(page);
  expect([cells(painted.pins)[24][25], cells(painted.result)[24][25]]).toEqual([DOOR, DOOR]);

  await button(page, "Erase").press("Enter");
  await field(page, "Eraser size").press("End");
  for (let step = 0; step < 3; step++) await world(page).press("Shift+ArrowLeft");
  const erased = cells((await recipe(page)).result).flat();
  expect(erased.filter((cell) => !cell).length).toBeGreaterThan(150);
  await button(page, "Regrow erased").press("Enter");
  await state(page, "done");
  const regrown = cells((await recipe(page)).result).flat();
  expect(regrown).not.toContain(null);
  expect(regrown.map((cell, index) => erased[index] && cell)).toEqual(erased);
});

test("one stroke on the sample is one undo step, and work survives a reload", async ({ page }) => {
  await begin(page, "Lily pond");
  const before = await recipe(page);
  const untouched = await picture(page, easel);
  const { x, y, width, height } = await easel(page).boundingBox();
  await field(page, "Mix a colour").fill("#123456");
  await page.mouse.move(x + width * 0.3, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.6, y + height / 2, { steps: 4 });
  await page.mouse.up();
  expect(await picture(page, easel)).not.toBe(untouched);
  await expect.poll(async () => (await recipe(page)).result).not.toEqual(before.result);
  await button(page, "Trellis").click();
  const edited = await recipe(page);
  expect(
    cells(edited.sample)
      .flat()
      .filter((cell) => cell === "#123456").length,
  ).toBeGreaterThan(4);
  await page.keyboard.press("Control+z");
  expect(await recipe(page)).toEqual({ ...before, look: edited.look });
  await page.keyboard.press("Control+Shift+z");

  await expect.poll(() => stored(page, "worlds")).toEqual(edited);
  await page.reload();
  await expect(button(page, "Trellis")).toHaveAttribute("aria-pressed", "true");
  expect(await recipe(page)).toEqual(edited);
});

test("a stroke that is called off leaves Redo as it was, on the sample and on the world", async ({ page }) => {
  await begin(page, "Lily pond");
  const before = await recipe(page);
  await type(page, "Seed", 4321);
  await expect.poll(async () => (await recipe(page)).result).not.toEqual(before.result);
  const reseeded = await recipe(page);
  await button(page, "Paint").click();

  for (const stage of [easel, world]) {
    await page.keyboard.press("Control+z");
    await stage(page).hover();
    await page.mouse.down();
    await expect(button(page, "Redo")).toBeDisabled();
    await page.keyboard.press("Escape");
    await page.mouse.up();
    expect(await recipe(page)).toEqual(before);
    await button(page, "Redo").click();
    expect(await recipe(page)).toEqual(reseeded);
  }
});

test("two tabs keep their own worlds, and a new one opens the latest", async ({ page, context }) => {
  const isChosen = (tab, sample) => expect(button(tab, sample)).toHaveAttribute("aria-pressed", "true");
  const isStored = (sample) => expect.poll(async () => (await stored(page, "worlds"))?.name).toBe(sample);
  await begin(page, "Islands");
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
  await begin(page);
  await field(page, "Speed").selectOption("Slow");
  await button(page, "Hamlet").click();
  await state(page, "running");
  await button(page, "Undo").click();
  await button(page, "Redo").click();
  await state(page, "done");
  const { name, result } = await recipe(page);
  expect([name, cells(result).flat().includes(null)]).toEqual(["Hamlet", false]);
});

test("a refusal goes once the value is put right", async ({ page }) => {
  await begin(page);
  await type(page, "Width", 3000);
  await expect(notice(page)).toContainText("from 1 to 2048");
  await type(page, "Width", 30);
  await expect(notice(page)).toBeHidden();
});

test("upscaled art is shrunk, a copy is explained, and an impossible size says so", async ({ page }) => {
  await begin(page);
  await drop(page, { "chess.png": await pictureFile(page, 24, chess(6)) });
  await expect(page.getByRole("dialog")).toContainText("Shrink to its true pixels: 4 × 4");
  await expectAccessible(page);
  await button(page, "Use as the sample").click();
  await expect(pane(page).locator(".advice")).toContainText("only copies the sample");
  await expect(pane(page).locator(".vocabulary li")).toHaveText(["×64", "×64"]);
  await field(page, "Wrap the output").check();
  await type(page, "Width", 47);
  await state(page, "failed");
  await expect(notice(page)).toContainText(/Impossible.*conflict shows at column \d+, row \d+/);
});

test("a photograph's colours are reduced, and a bad file loses nothing", async ({ page }) => {
  await begin(page);
  const before = await recipe(page);
  await drop(page, { "notes.png": "not a picture" });
  await expect(notice(page)).toContainText("notes.png: This is not a PNG");
  await drop(page, { "cut.json": '{"format":' });
  await expect(notice(page)).toContainText("cut.json");
  expect(await recipe(page)).toEqual(before);

  const photograph = [...(await pictureFile(page, 20, (x, y) => `rgb(${x * 12} ${y * 12} 90)`, "image/jpeg"))];
  await page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "photo.jpg"));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, photograph);
  await button(page, "Use as the sample").click();
  expect((await recipe(page)).sample.colours).toHaveLength(8);
});

test("layers leave the pixels alone, and revealing the truth removes only the context", async ({ page }) => {
  await begin(page);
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

test("whole-map rules are met, listed, named when they clash, and removed", async ({ page }) => {
  await begin(page, "Hamlet");
  await pane(page).getByText("Whole-map rules").click();
  await button(page.getByRole("group", { name: "Set rules for" }), LANE).click();
  await field(page, "Top border").check();
  await field(page, "Connected").check();
  await button(page, "Join two points instead").click();
  await world(page).press("Escape");
  await expect(button(page, "Inspect")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Join two points instead").click();
  const { width, height } = await world(page).boundingBox();
  await world(page).click({ position: { x: width * 0.4, y: height * 0.7 } });
  await world(page).click({ position: { x: width * 0.6, y: height * 0.4 } });
  await state(page, "done");
  const { output, result } = await recipe(page);
  expect(new Set(cells(result)[0])).toEqual(new Set([LANE]));
  expect(output.rules.join.map(([x, y]) => cells(result)[y][x])).toEqual([LANE, LANE]);

  await field(page, "Amount").selectOption("At most");
  await type(page, "Cells", 5);
  await expect(notice(page)).toContainText(`at most 5 of ${LANE}`);
  await expectAccessible(page);
  await button(page, `Remove at most 5 of ${LANE}`).click();
  await expect(page.getByRole("list", { name: "Rules in force" })).toBeFocused();
  await state(page, "done");
});

test.describe("on a phone, in the dark", () => {
  test.use({ ...phone, colorScheme: "dark" });

  test("a sample is chosen and steered by touch", async ({ page }) => {
    await begin(page);
    await button(page, "Pixel studio").tap();
    await button(page, "Ribbons").tap();
    await state(page, "done");
    await expectAccessible(page);
    await button(page, "Pixel studio").tap();
    await button(page, "Erase").tap();
    await world(page).tap();
    await button(page, "Regrow erased").tap();
    await state(page, "done");
    await button(page, "Gates").tap();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
