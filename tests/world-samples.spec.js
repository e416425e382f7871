// Bringing a picture into Sample worlds.

import { enter, expectState, field, openGrown, pane, savedRecipe } from "./support/maps.js";
import { button, drop, expect, expectAccessible, notice, test } from "./support/page.js";

test.use({ reducedMotion: "reduce" });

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

test("upscaled art is shrunk, a copy is explained, and an impossible size says so", async ({ page }) => {
  await openGrown(page, "Sample worlds");
  await drop(page, { "chess.png": await pictureFile(page, 24, chess(6)) });
  await expect(page.getByRole("dialog")).toContainText("Shrink to its true pixels: 4 × 4");
  await expectAccessible(page);
  await button(page, "Use as the sample").click();
  await expect(pane(page).locator(".advice")).toContainText("only copies the sample");
  await expect(pane(page).locator(".vocabulary li")).toHaveText(["×64", "×64"]);
  await field(page, "Wrap the output").check();
  await enter(page, "Width", 47);
  await expectState(page, "failed");
  await expect(notice(page)).toContainText(/Impossible.*conflict shows at column \d+, row \d+/);
});

test("a photograph's colours are reduced, and a bad file loses nothing", async ({ page }) => {
  await openGrown(page, "Sample worlds");
  const before = await savedRecipe(page);
  await drop(page, { "notes.png": "not a picture" });
  await expect(notice(page)).toContainText("notes.png: This is not a PNG");
  await drop(page, { "cut.json": '{"format":' });
  await expect(notice(page)).toContainText("cut.json");
  expect(await savedRecipe(page)).toEqual(before);

  const photograph = [...(await pictureFile(page, 20, (x, y) => `rgb(${x * 12} ${y * 12} 90)`, "image/jpeg"))];
  await page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "photo.jpg"));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, photograph);
  await button(page, "Use as the sample").click();
  expect((await savedRecipe(page)).sample.colours).toHaveLength(8);
});
