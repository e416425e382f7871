// Looks, the poster and the picture for print, as far as they need a browser.

import { readFile } from "node:fs/promises";
import { holdWorkers } from "./support/holds.js";
import { openGarden, savedPlan, type } from "./support/garden.js";
import {
  button,
  command,
  download,
  expect,
  expectAccessible,
  phone,
  press,
  stagePixels,
  test,
} from "./support/page.js";

const dialog = (page) => page.getByRole("dialog", { name: "Poster" });

/** Presses Print, and gives the PDF that the browser would send to a printer. */
async function printed(page, print = () => button(page, "Print").click()) {
  await page.evaluate(() => {
    globalThis.hasPrinted = false;
    globalThis.print = () => (globalThis.hasPrinted = true);
  });
  await print();
  await page.waitForFunction(() => globalThis.hasPrinted, null, { timeout: 100_000 });
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const sheets = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  return { pdf, millimetres: sheets.map((box) => box.slice(1).map((points) => Math.round((points * 25.4) / 72))) };
}

test("Print gives one page of the chosen paper, in vectors and text, with no interface", async ({ page }) => {
  await openGarden(page);
  await press(page, "Poster");
  await expect(dialog(page).getByRole("img")).toBeVisible();
  await expectAccessible(page);
  const { pdf, millimetres } = await printed(page);
  expect(millimetres).toEqual([[420, 297]]);
  expect([pdf.includes("/Subtype /Image"), pdf.includes("/FontName")]).toEqual([false, true]);

  await dialog(page).getByLabel("Paper").selectOption("A4");
  expect((await printed(page)).millimetres).toEqual([[297, 210]]);
  await page.keyboard.press("Escape");
  await type(page, "Width", 5);
  await press(page, "Poster");
  expect((await printed(page)).millimetres).toEqual([[210, 297]]);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("button:visible, canvas:visible, h1:visible")).toHaveCount(0);
  await expect(page.locator("img:visible")).toHaveCount(0);
  await expect(page.locator("svg:visible")).toHaveCount(1);
});

test("a large poster is drawn in a worker, which can be cancelled, and is printed as a picture under its words", async ({
  page,
}) => {
  await openGarden(page);
  await type(page, "Width", 90);
  await expect(page.getByRole("application", { name: "90 by 9" })).toBeVisible();
  await press(page, "Poster");
  await expect(dialog(page).getByRole("img")).toBeVisible();
  await page.evaluate(holdWorkers);
  await button(page, "Print").click();
  await button(dialog(page), "Cancel export").click();
  expect(await page.evaluate(() => window.heldWorkers.size)).toBe(0);

  const { pdf, millimetres } = await printed(page, async () => {
    await page.keyboard.press("ControlOrMeta+p");
    await expect(dialog(page).getByText("Making the poster for print…")).toBeVisible();
    await dialog(page).getByLabel("Paper").selectOption("A4");
    await page.evaluate(() => window.releaseWorkers());
  });
  expect(millimetres).toEqual([[297, 210]]);
  expect([pdf.includes("/Width 4961"), pdf.includes("/FontName")]).toEqual([true, true]);

  // The picture would give the answers away.
  await dialog(page).getByLabel("With the answers").uncheck();
  await expect(page.locator("img.printed")).toHaveCount(0);
});

test("the poster is the command line's, and its name and choices survive a reload", async ({ page }, info) => {
  await openGarden(page);
  await button(page, "Lanterns").click();
  await press(page, "Poster");
  await dialog(page).getByLabel("Name").fill("<b>Room 12</b>");
  await dialog(page).getByLabel("With the answers").uncheck();
  const { bytes } = await download(page, "Poster as SVG");
  const out = info.outputPath("poster.svg");
  command(...`garden --poster --no-answers --seed 7 --look lanterns --out`.split(" "), out, "--name=<b>Room 12</b>");
  const words = (svg) => String(svg).match(/(?<=>)[^<\n]+(?=<\/text>)/g);
  expect(words(bytes)).toEqual(words(await readFile(out)));

  await page.keyboard.press("ControlOrMeta+z");
  await expect(dialog(page).getByLabel("Name")).toHaveValue(/^The Garden of the /);
  await page.keyboard.press("ControlOrMeta+y");
  await page.reload();
  await press(page, "Poster");
  await expect(dialog(page).getByLabel("Name")).toHaveValue("<b>Room 12</b>");
  await expect(dialog(page).getByLabel("With the answers")).not.toBeChecked();
});

test("each look repaints the stage, and Garden as PNG is the whole garden at print size", async ({ page }) => {
  const plan = await openGarden(page);
  const seen = [await stagePixels(page)];
  for (const look of ["Autumn", "Snow", "Lanterns"]) {
    await button(page, look).click();
    await expect.poll(async () => seen.includes(await stagePixels(page))).toBe(false);
    seen.push(await stagePixels(page));
  }
  expect((await savedPlan(page)).cells).toEqual(plan.cells);
  const { bytes } = await download(page, "Garden as PNG");
  expect([bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([4692, 3508]);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the poster and its buttons are all in view", async ({ page }) => {
    await openGarden(page);
    await press(page, "Poster");
    for (const part of [dialog(page).getByRole("img"), button(page, "Print"), button(page, "Poster as SVG")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(page);
  });
});

test("a name counts as it is typed, without losing a space, and is undone as a whole", async ({ page }) => {
  await openGarden(page);
  await press(page, "Poster");
  const name = dialog(page).getByLabel("Name");
  const storedName = () => page.evaluate(() => JSON.parse(localStorage["illusion-garden:garden"]).name);
  await name.fill("Room ");
  await expect.poll(storedName).toBe("Room");
  await page.keyboard.type("12");
  await expect.poll(storedName).toBe("Room 12");
  await page.keyboard.press("Escape");
  await button(page, "Undo").click();
  await expect.poll(storedName).toBeFalsy();
});
