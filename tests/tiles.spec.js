import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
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
  stage,
  stored,
  test,
  upload,
} from "./support/page.js";

const roads = readFileSync("crates/tiles/tests/fixtures/labels-v1.json");
const status = (page) => page.locator(".growth-status:visible");
const dialog = (page) => page.getByRole("dialog");
const field = (scope, name) => scope.getByLabel(name, { exact: true }).filter({ visible: true });
const grown = (page) => expect(status(page)).toHaveAttribute("data-state", "done");

/** Reduced motion grows maps at once. */
test.use({ reducedMotion: "reduce" });

async function openTiles(page) {
  await open(page, "Tiles");
  await grown(page);
}

async function type(scope, name, text) {
  await field(scope, name).fill(text);
  await field(scope, name).press("Tab");
}

/** The exported map, with each cell's tile by name. */
async function map(page) {
  const file = JSON.parse((await download(page, "Map as JSON")).bytes);
  return { ...file, names: file.cells.map((cell) => (cell === null ? null : file.tiles[cell])) };
}

test("it opens on a full map, and every example grows", async ({ page }) => {
  await openTiles(page);
  for (const example of ["Canals", "Ribbons", "Tulip fields", "Islands"]) {
    await button(page, example).click();
    await expect(button(page, example)).toHaveAttribute("aria-pressed", "true");
    await grown(page);
    expect((await map(page)).names).not.toContain(null);
  }
});

test("the page and the command line grow the same map", async ({ page }, info) => {
  await openTiles(page);
  await button(page, "Tulip fields").click();
  await grown(page);
  const { width, height, seed, cells } = await map(page);
  const out = info.outputPath("map.json");
  command("tiles", "--preset", "tulip-fields", "--size", `${width}x${height}`, "--seed", String(seed), "--out", out);
  expect(JSON.parse(readFileSync(out)).cells).toEqual(cells);
});

test("a picture's tile size is guessed, and its tiles are shown and exported", async ({ page }) => {
  await openTiles(page);
  await button(page, "Tulip fields").click();
  await grown(page);
  const { bytes } = await download(page, "Map as PNG");
  const { names } = await map(page);
  await button(page, "Canals").click();
  await drop(page, { "fields.png": bytes });
  await expect(field(page, "Tile width")).toHaveValue("32");
  await expect(button(page, `${names[0]}, count ${names.filter((name) => name === names[0]).length}`)).toBeVisible();
  const archive = await download(page, "Unique tiles");
  expect(archive.name).toBe("fields-tiles.zip");
  expect(archive.bytes.toString("latin1")).toContain("file\ttile\tcount");
});

test("an exported TMX opens again, and its missing picture is asked for by name", async ({ page }) => {
  await openTiles(page);
  const archive = await download(page, "Map as TMX, with its tileset");
  expect(archive.name).toMatch(/^islands-\d+\.zip$/);
  const files = unzipSync(archive.bytes);
  const [tmx, image] = Object.keys(files);
  expect(Object.keys(files)).toEqual([archive.name.replace(".zip", ".tmx"), expect.stringMatching(/\.png$/)]);

  await upload(page, "Open files", { [tmx]: files[tmx] });
  await expect(notice(page)).toContainText(image);
  await upload(page, "Add files", { [image]: files[image] });
  await expect(page.getByText("Tiled map", { exact: true })).toBeVisible();
  await grown(page);
});

const tiledFixtures = (...names) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(`crates/tiles/tests/fixtures/tiled/${name}`)]));

test("an isometric JSON map is edited in its diamonds, kept, and exported as isometric", async ({ page }) => {
  await openTiles(page);
  await drop(page, tiledFixtures("island.tmj", "island.png"));
  await expect(page.getByText("Tiled map", { exact: true })).toBeVisible();
  await grown(page);
  const { width, height } = await map(page);

  // The map is drawn at the middle of the stage, and the last cell of its first row is its right-hand corner.
  const corner = await stage(page)
    .locator("canvas")
    .first()
    .evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const box = canvas.getBoundingClientRect();
      for (let x = canvas.width - 1; ; x--)
        for (let y = 0; y < canvas.height; y++)
          if (data[4 * (y * canvas.width + x) + 3] === 255) return { x: box.x + x, y: box.y + y };
    });
  await button(page, "Erase").click();
  await field(page, "Eraser size").fill("1");
  await page.mouse.click(corner.x - 12, corner.y);
  await expect.poll(async () => (await stored(page, "tiles"))?.result.cells.indexOf(null)).toBe(width - 1);

  await page.reload();
  const files = unzipSync((await download(page, "Map as TMJ, with its tileset")).bytes);
  const [name, picture] = Object.keys(files);
  const tmj = JSON.parse(Buffer.from(files[name]));
  expect(name).toMatch(/^island-\d+\.tmj$/);
  expect(tmj).toMatchObject({ orientation: "isometric", width, height, tilesets: [{ image: picture }] });
  expect(tmj.layers[0].data.indexOf(0)).toBe(width - 1);
  await expectAccessible(page);
});

test("the editor lists a large set a page at a time", async ({ page }) => {
  await openTiles(page);
  const tile = (_, number) => ({ name: `n${number}`, top: "a", right: "a", bottom: "a", left: "a" });
  await drop(page, { "many.json": JSON.stringify({ tiles: Array.from({ length: 125 }, tile) }) });
  await expect(page.getByText("many.json", { exact: true })).toBeVisible();
  await button(page, "Edit tiles").click();
  await expect(dialog(page).locator(".tile-list button")).toHaveCount(120);
  await button(dialog(page), "More tiles").click();
  await expect(dialog(page).locator(".tile-list button")).toHaveCount(5);
  await expect(button(dialog(page), "n120")).toHaveAttribute("aria-pressed", "true");
});

test("a tileset offers its subsets, and a bad file changes nothing", async ({ page }, info) => {
  await openTiles(page);
  const [labels, out] = [info.outputPath("roads.json"), info.outputPath("tile.png")];
  writeFileSync(labels, roads);
  command("tiles", labels, "--size", "1x1", "--out", out);
  const xml = `<set><tiles><tile name="a"/><tile name="b"/></tiles><neighbors><neighbor left="a" right="a"/><neighbor left="b" right="b"/>
    </neighbors><subsets><subset name="&lt;b&gt;Only"><tile name="b"/></subset></subsets></set>`;
  await drop(page, { "Set.xml": xml, "a.png": readFileSync(out), "b.png": readFileSync(out) });
  await field(page, "Subset").selectOption("<b>Only");
  await grown(page);
  await drop(page, { "hex.tmx": '<map orientation="hexagonal"/>' });
  await expect(notice(page)).toContainText("hexagonal");
  expect(new Set((await map(page)).names)).toEqual(new Set(["b 0"]));
});

/** Drops files and folders from disk, as a file manager does. */
async function dropFromDisk(page, files) {
  const browser = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", {
      type,
      x: 600,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

test("a tileset is dropped with its folder, and an empty folder is refused", async ({ page }, info) => {
  await openTiles(page);
  const [xml, folder] = [info.outputPath("Rods.xml"), info.outputPath("Rods")];
  mkdirSync(folder);
  writeFileSync(`${folder}/desktop.ini`, "[.ShellClassInfo]");
  await dropFromDisk(page, [folder]);
  await expect(notice(page)).toContainText("no picture, map or tileset");

  writeFileSync(
    xml,
    '<set><tiles><tile name="rod"/></tiles><neighbors><neighbor left="rod" right="rod"/></neighbors></set>',
  );
  command("tiles", "--preset", "islands", "--size", "1x1", "--out", `${folder}/rod.png`);
  await dropFromDisk(page, [xml, folder]);
  await expect(page.getByText("Tileset XML", { exact: true })).toBeVisible();
  await grown(page);
  expect((await map(page)).tiles).toEqual(["rod 0"]);
});

test("a tile past the 256th can be painted", async ({ page }) => {
  await openTiles(page);
  const tiles = Array.from({ length: 300 }, (_, i) => ({
    name: `t${i}`,
    top: "A",
    right: "A",
    bottom: "A",
    left: "A",
  }));
  await drop(page, { "many.json": JSON.stringify({ tiles }) });
  await expect(page.getByText("300 unique")).toBeVisible();
  await button(page, "Paint").click();
  await button(page, "More tiles").click();
  await button(page.getByRole("group", { name: "Paint with" }), "t299 0").click();
  await stage(page).press("Enter");
  const { pins } = JSON.parse((await download(page, "All this work, to open again")).bytes);
  expect(pins.cells.filter((cell) => cell !== null)).toEqual([299]);
});

test("a filter keeps the chosen tiles through the next growth, and the work survives a reload", async ({ page }) => {
  await openTiles(page);
  const before = (await map(page)).names;
  await button(page, "sea 0, weight 7").click();
  await button(page, "Keep only these").click();
  expect((await map(page)).names).toEqual(before.map((name) => (name === "sea 0" ? name : null)));
  await button(page, "Grow map").click();
  await grown(page);
  const after = (await map(page)).names;
  expect(after).not.toEqual(before);
  expect(after.filter((_, cell) => before[cell] === "sea 0")).toEqual(before.filter((name) => name === "sea 0"));

  const work = JSON.parse((await download(page, "All this work, to open again")).bytes);
  await expect.poll(() => stored(page, "tiles")).toEqual(work);
  await page.reload();
  await expect(button(page, "Clear pins")).toBeEnabled();
  expect((await map(page)).names).toEqual(after);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("tiles")))).toEqual([]);
});

test("a tile is painted by keyboard, and a border is set", async ({ page }) => {
  await openTiles(page);
  await drop(page, { "roads.json": roads });
  await expect(page.getByText("7 unique")).toBeVisible();
  await page.getByText("Whole-map rules").filter({ visible: true }).click();
  await button(page.getByRole("group", { name: "Set rules for" }), "grass 0").click();
  await field(page, "Top border").check();
  await grown(page);
  await button(page, "Paint").click();
  await button(page.getByRole("group", { name: "Paint with" }), "bend 2").click();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) await stage(page).press(key);
  await grown(page);
  const { result, pins } = JSON.parse((await download(page, "All this work, to open again")).bytes);
  const pinned = pins.cells.findIndex((cell) => cell !== null);
  expect(result.tiles[result.cells[pinned]]).toBe("bend 2");
  expect(new Set(result.cells.slice(0, result.width).map((cell) => result.tiles[cell]))).toEqual(new Set(["grass 0"]));
});

test("the label editor points out an unmatched edge, and saves what was edited", async ({ page }) => {
  await openTiles(page);
  await button(page, "New tileset").click();
  const editor = dialog(page);
  await expect(editor).toContainText("Every edge has a match");
  await type(editor, "New label", "C");
  await button(editor, "right edge: A").click();
  await button(editor, "right edge: B").click();
  await expect(button(editor, "right edge: C, unmatched")).toBeVisible();
  await expect(editor).toContainText('Nothing matches C on the right of "plain"');
  await expectAccessible(page);
  await field(editor, "Allow turns").check();
  await expect(editor).toContainText("Every edge has a match");

  await button(editor, "Add tile").click();
  await type(editor, "Name", "bend");
  await expect(notice(page)).toContainText("Two tiles are named");
  await type(editor, "Name", "rock");
  await type(editor, "Weight (0 is off)", "0");
  await stage(editor).click();
  const { tiles } = JSON.parse((await download(page, "Tiles as LABELS.json")).bytes);
  expect(tiles[0]).toMatchObject({ right: "C", turns: true });
  expect(tiles[2]).toMatchObject({ name: "rock", weight: 0, art: expect.stringMatching(/^data:image\/png/) });

  await button(editor, "Add tile").click();
  await page.keyboard.press("Control+z");
  expect(JSON.parse((await download(page, "Tiles as LABELS.json")).bytes).tiles).toEqual(tiles);

  await page.keyboard.press("Escape");
  await expect(editor).toBeHidden();
  await expect.poll(async () => (await map(page)).names.some((name) => /^plain [123]/.test(name))).toBe(true);
  expect((await map(page)).names).not.toContain("rock 0");

  await button(page, "Canals").click();
  await expect(notice(page)).toContainText("Your own tiles were replaced");
  await button(page, "Bring them back").click();
  await expect.poll(async () => (await map(page)).tiles).toContain("rock 0");
});

test("the arrow keys move among the tiles, and Tab leaves them", async ({ page }) => {
  await openTiles(page);
  const tiles = page.getByRole("group", { name: "Tiles", exact: true }).getByRole("button");
  await tiles.first().press("ArrowRight");
  await expect(tiles.nth(1)).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, "Show more tiles")).toBeFocused();
});

test("the lesson shows each number fall, and which edge struck out which tiles", async ({ page }) => {
  await openTiles(page);
  await button(page, "Lesson").click();
  const lesson = dialog(page);
  await expect(lesson.getByRole("button", { name: /: 7 options$/ })).toHaveCount(20);
  await button(lesson, "Row 2, column 3: 7 options").click();
  await button(lesson, "lawn 0: A A A A").click();
  await button(lesson, "Check a neighbour").click();
  await expect(lesson).toContainText("falls from 7 to 4");
  await expect(lesson.getByRole("button", { name: /: 4 options$/ })).toHaveCount(1);
  await expect(lesson.getByRole("button", { name: /struck out by its \w+ edge$/ })).toHaveCount(3);
  await expectAccessible(page);
  await button(lesson, "Back").click();
  await expect(lesson.getByRole("button", { name: /: 7 options$/ })).toHaveCount(19);
  await button(lesson, "Finish now").click();
  await expect(lesson.getByRole("button", { name: /options$/ })).toHaveCount(0);
  await expect(button(lesson, "Row 2, column 3: lawn 0")).toBeVisible();
});

test("random presses break nothing", async ({ page }) => {
  await openTiles(page);
  await drop(page, { "roads.json": roads });
  await page.evaluate(async () => {
    let seed = 1;
    const leavesThePage = /Export|Menu|Open|Import|Save|Add pictures|from a file|Map as|Mask|Unique|All this|LABELS/;
    for (let step = 0; step < 150; step++) {
      const scope = document.querySelector("dialog[open]") ?? document.querySelector(".pane:not([hidden])");
      const controls = [...scope.querySelectorAll("button, summary, [type=checkbox]")];
      const usable = controls.filter(
        (control) => control.checkVisibility() && !leavesThePage.test(control.textContent),
      );
      seed = (seed * 48271) % 2147483647;
      usable[seed % usable.length].click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await page.keyboard.press("Escape");
  // Rules that clash stay for as long as their tiles do, and these two sets have none in common.
  await button(page, "Ribbons").click();
  await button(page, "Canals").click();
  await expect(status(page)).toHaveAttribute("data-state", /done|running/);
});

for (const [name, options] of Object.entries({
  "a desktop": {},
  "a phone in the dark": { ...phone, colorScheme: "dark" },
})) {
  test.describe(`on ${name}`, () => {
    test.use(options);

    test("the workspace is accessible and fits", async ({ page }) => {
      await openTiles(page);
      if (options.hasTouch) await button(page, "Tile studio").tap();
      await button(page, "Tulip fields").click();
      for (const fold of await page.locator("summary:visible").all()) await fold.click();
      await expectAccessible(page);
      await button(page, "Canals").click();
      await button(page, "Edit tiles").click();
      await expectAccessible(page);
      const overflowing = (all) => all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.className);
      expect(await page.locator("html, .studio-body, .dialog-body").evaluateAll(overflowing)).toEqual([]);
    });
  });
}
