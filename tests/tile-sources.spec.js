// Opening pictures, Tiled maps and tilesets in Tiles.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { exportedMap, field, grown, openGrown, tileFixtures, village } from "./support/maps.js";
import {
  button,
  command,
  download,
  drop,
  expect,
  expectAccessible,
  notice,
  stage,
  stored,
  test,
  upload,
} from "./support/page.js";

test.use({ reducedMotion: "reduce" });

test("a picture's tile size is guessed, and its tiles are shown and exported", async ({ page }) => {
  await openGrown(page, "Tiles", "Tulip fields");
  const { bytes } = await download(page, "Map as PNG");
  const { names } = await exportedMap(page);
  await button(page, "Canals").click();
  await drop(page, { "fields.png": bytes });
  await expect(field(page, "Tile width")).toHaveValue("32");
  await expect(button(page, `${names[0]}, count ${names.filter((name) => name === names[0]).length}`)).toBeVisible();
  const archive = await download(page, "Unique tiles as PNGs");
  expect(archive.name).toBe("fields-tiles.zip");
  expect(archive.bytes.toString("latin1")).toContain("file\ttile\tcount");
});

test("an exported TMX opens again, and its missing picture is asked for by name", async ({ page }) => {
  await openGrown(page, "Tiles");
  const archive = await download(page, "Map as TMX, with its tileset");
  expect(archive.name).toMatch(/^islands-\d+\.zip$/);
  const files = unzipSync(archive.bytes);
  const [tmx, image] = Object.keys(files);
  expect(Object.keys(files)).toEqual([archive.name.replace(".zip", ".tmx"), expect.stringMatching(/\.png$/)]);

  await upload(page, "Import files", { [tmx]: files[tmx] });
  await expect(notice(page)).toContainText(image);
  await upload(page, "Add files", { [image]: files[image] });
  await expect(page.getByText("Tiled map", { exact: true })).toBeVisible();
  await grown(page);
});

test("an isometric JSON map is edited in its diamonds, kept, and exported as isometric", async ({ page }) => {
  await openGrown(page, "Tiles");
  await drop(page, tileFixtures("tiled/island.tmj", "tiled/island.png"));
  await expect(page.getByText("Tiled map", { exact: true })).toBeVisible();
  await grown(page);
  const { width, height } = await exportedMap(page);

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

test("a tileset offers its subsets, and a bad file changes nothing", async ({ page }, info) => {
  await openGrown(page, "Tiles");
  const out = info.outputPath("tile.png");
  command("tiles", "crates/tiles/tests/fixtures/labels-v1.json", "--size", "1x1", "--out", out);
  const xml = `<set><tiles><tile name="a"/><tile name="b"/></tiles><neighbors><neighbor left="a" right="a"/><neighbor left="b" right="b"/>
    </neighbors><subsets><subset name="&lt;b&gt;Only"><tile name="b"/></subset></subsets></set>`;
  await drop(page, { "Set.xml": xml, "a.png": readFileSync(out), "b.png": readFileSync(out) });
  await field(page, "Subset").selectOption("<b>Only");
  await grown(page);
  await drop(page, { "hex.tmx": '<map orientation="hexagonal"/>' });
  await expect(notice(page)).toContainText("hexagonal");
  expect(new Set((await exportedMap(page)).names)).toEqual(new Set(["b 0"]));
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
  await openGrown(page, "Tiles");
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
  expect((await exportedMap(page)).tiles).toEqual(["rod 0"]);
});

test("a map is added to the pool by itself, and is there after a reload", async ({ page }) => {
  await openGrown(page, "Tiles");
  await drop(page, village());
  await expect(button(page, "Add maps")).toBeVisible();
  await upload(page, "Add maps", { "west.tmx": `${village()["village.tmx"]}\n` });
  await expect.poll(async () => Object.keys((await stored(page, "tiles"))?.files ?? {})).toContain("west.tmx");
  await page.reload();
  await expect(page.getByText("village.tmx, west.tmx")).toBeVisible();
});

test("a tileset by itself grows a map", async ({ page }) => {
  await openGrown(page, "Tiles");
  await drop(page, tileFixtures("tiled/village.tsj", "tiled/village.png"));
  await expect(page.getByRole("combobox", { name: "Terrain set" })).toBeVisible();
  await expect(button(page, "Sketch")).toBeVisible();
  expect((await exportedMap(page)).cells).not.toContain(null);
});
