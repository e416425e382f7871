// Measuring an illusion, and free play.

import { readFileSync } from "node:fs";
import { openGarden, walk } from "./support/garden.js";
import { answerTrials, expectTrial, room } from "./support/lab.js";
import { button, download, expect, expectAccessible, notice, open, press, phone, test } from "./support/page.js";

const kept = readFileSync("crates/illusions/tests/fixtures/measurement-1.json", "utf8");
const keptKey = "illusion-garden:measurement:2026-02-14T10:05:00.000Z/ebbinghaus/41";

const results = (page) => page.locator(".lab-results button");
const choices = (page) => page.getByRole("group", { name: "Illusion", exact: true }).getByRole("button");
const slider = (page) => room(page, "Trial").getByRole("slider");

async function openWith(page, entries) {
  await open(page);
  await page.evaluate(
    (entries) => Object.entries(entries).forEach(([key, text]) => localStorage.setItem(key, text)),
    entries,
  );
  await button(page, "Lab").click();
}

/** Answers all twelve trials without looking. */
async function hurry(page) {
  await button(page, "Start measuring").click();
  await answerTrials(page);
  await expect(room(page, "Result")).toBeVisible();
}

/** Whether the figure in free play changes over a few frames, once it has been drawn. */
function moves(page) {
  return room(page, "Free play")
    .getByRole("img")
    .evaluate(async (canvas) => {
      const look = async () => {
        for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
        return canvas.toDataURL();
      };
      return (await look()) !== (await look());
    });
}

/** Sets the slider where the medallion among large planters is `ratio` times as wide as the other, by their pixels. */
function matchMedallions(page, ratio) {
  return room(page, "Trial").evaluate(async (room, ratio) => {
    const [input, canvas] = [room.querySelector("input"), room.querySelector("canvas")];
    const look = async (notch) => {
      input.value = notch;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise(requestAnimationFrame);
      const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const seen = { red: [0, 0], green: 0 };
      for (let at = 0; at < data.length; at += 4) {
        if (data[at] - data[at + 1] > 75) seen.red[Number((at / 4) % width > width / 2)]++;
        if (data[at + 1] - data[at] > 20) seen.green++;
      }
      return seen;
    };
    const [low, high] = [await look(0), await look(200)];
    const side = Number(high.red[1] > 1.5 * low.red[1]);
    const [from, to] = [low, high].map(({ red }) => Math.sqrt(red[side] / red[1 - side]));
    await look(Math.round((200 * ((low.green ? ratio : 1) - from)) / (to - from)));
  }, ratio);
}

test("an eye that is fooled by 15 % is told so, and its result is kept and exported", async ({ page }) => {
  await open(page, "Lab");
  await expectAccessible(page);
  await button(page, "Start measuring").click();
  await expectAccessible(page);
  for (let trial = 1; trial <= 12; trial++) {
    await expectTrial(page, trial);
    await expect(room(page, "Trial")).not.toContainText("%");
    await matchMedallions(page, 1.15);
    await button(page, "Confirm").click();
  }
  await expect(room(page, "Result")).toContainText(/the medallion had to be 1[456]\s% wider to look the same/);
  await expect(room(page, "Result")).toContainText("uncalibrated screen");
  await page.getByLabel("Your name").pressSequentially("Ada L");
  await expect(results(page)).toContainText("Ada L");
  await page.getByLabel("Your name").fill("=<b>Ada</b>");
  await expect(results(page)).toContainText("=<b>Ada</b>");
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByLabel("Your name")).toHaveValue("=<b>Ada</b>");
  const rows = (await download(page, "Results as CSV")).bytes
    .toString()
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split(","));
  expect(rows.map((row) => row[0])).toEqual(Array(12).fill("'=<b>Ada</b>"));
  for (const row of rows) expect(Math.abs(row[8] - (row[5] === "context" ? 15 : 0))).toBeLessThan(1.5);
});

test("a trial is adjusted by keys and by dragging, and can be gone back to", async ({ page }) => {
  await open(page, "Lab");
  await button(page, "Zöllner").click();
  await button(page, "Start measuring").press("Enter");
  await expect(slider(page)).toBeFocused();
  await expect(button(page, "Confirm")).toBeDisabled();
  await expect(button(page, "Free play")).toBeDisabled();
  await slider(page).fill("100");
  await page.keyboard.press("Shift+ArrowLeft");
  await page.keyboard.press("ArrowRight");
  await expect(slider(page)).toHaveValue("91");
  await page.mouse.move(700, 300);
  await page.mouse.down();
  await page.mouse.move(760, 300, { steps: 7 });
  await page.mouse.up();
  await expect(slider(page)).toHaveValue("111");
  await page.keyboard.press("Enter");
  await expectTrial(page, 2);
  await button(page, "Back").click();
  await expect(slider(page)).toHaveValue("111");
  await button(page, "Stop").click();
  await expect(room(page, "Introduction")).toBeVisible();
  await expect(results(page)).toHaveCount(0);
  await button(notice(page), "Undo").click();
  await expect(slider(page)).toHaveValue("111");
  await button(page, "Stop").click();
  await button(page, "Free play").click();
  await button(page, "Measure").click();
  await button(page, "Go on from trial 1, where you stopped").click();
  await expect(slider(page)).toHaveValue("111");
});

test("a result is compared with an earlier one, reaches a second tab, and can be removed and brought back", async ({
  page,
  context,
}) => {
  await openWith(page, { [keptKey]: kept });
  const other = await context.newPage();
  await open(other, "Lab");
  await page.bringToFront();
  await hurry(page);
  await expect(room(page, "Result")).toContainText("No effect was found");
  await expect(room(page, "Result")).toContainText(/Last time the result was 11\s%/);
  await expect(results(other)).toHaveCount(2);
  await button(page, "Remove").click();
  await expect(results(other)).toHaveCount(1);
  await button(notice(page), "Undo").click();
  await expect(results(other)).toHaveCount(2);
});

test("the notebook opens the Lab on its own illusion", async ({ page }) => {
  const plan = await openGarden(page);
  const station = plan.walk.stations.find(({ illusion }) => illusion === "zollner");
  await button(page, "Walk").click();
  await walk(page, plan, plan.entrance, station.at);
  await button(page, "The same").click();
  await button(page, "Measure it in the Lab").click();
  await expect(button(page.getByRole("navigation"), "Lab")).toHaveAttribute("aria-current", "page");
  await expect(room(page, "Introduction")).toContainText("Make the two rails look parallel");
});

test("a damaged result costs only itself", async ({ page }) => {
  await openWith(page, { [keptKey]: kept, [`${keptKey}0`]: kept.slice(0, 99) });
  await expect(notice(page)).toContainText("cut short");
  await expect(results(page)).toHaveCount(1);
  expect(await page.evaluate((key) => localStorage.getItem(key), `${keptKey}0`)).toBe(kept.slice(0, 99));
});

test("with storage blocked, the result is shown and its export offered", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("blocked");
      },
    }),
  );
  await open(page, "Lab");
  await hurry(page);
  const [file] = await Promise.all([page.waitForEvent("download"), button(notice(page), "Results as CSV").click()]);
  expect(file.suggestedFilename()).toBe("illusion-lab-results.csv");
});

test("free play exports the figure that it shows", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "Lab");
  await button(page, "Free play").click();
  await button(page, "Müller-Lyer").click();
  await page.getByRole("slider", { name: "Strength" }).fill("0.5");
  await page.getByRole("slider", { name: "True difference" }).fill("20");
  await button(page, "Reveal truth").click();
  await page.reload();
  await expect(room(page, "Free play")).toContainText(/The upper threshold is 20\s% longer/);
  await expectAccessible(page);
  const svg = (await download(page, "Figure as SVG")).bytes.toString();
  const lengths = [...svg.matchAll(/class="threshold" x1="(.+?)" y1=".+?" x2="(.+?)"/g)].map(
    ([, from, to]) => to - from,
  );
  expect(lengths).toEqual([180, 150]);
  expect(svg).toContain("Strength 0.5");
  const png = await download(page, "Figure as PNG");
  expect([png.name, png.bytes.readUInt32BE(16), png.bytes.readUInt32BE(20)]).toEqual(["muller-lyer.png", 1600, 1200]);
});

test("all twelve choices come into view, and the arrow keys move among them", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "Lab");
  await expect(choices(page)).toHaveCount(3);
  await button(page, "Show more illusions").click();
  await expect(choices(page)).toHaveCount(12);
  for (const choice of await choices(page).all()) await expect(choice).toBeInViewport({ ratio: 0.99 });
  await button(page, "Zöllner").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(room(page, "Free play")).toContainText("nothing to adjust");
  await expect(button(page, "Start measuring")).toBeDisabled();
  await page.getByText("Why it works").click();
  await expect(page.getByText("A new visual illusion of direction")).toBeVisible();
  await expectAccessible(page);
});

test("the dahlias come with a caution, turn only when told to, and are not there after a reload", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(page, "Lab");
  await button(page, "Show more illusions").click();
  await button(page, "Peripheral drift").click();
  await expect(room(page, "Introduction")).toContainText("troubles some eyes");
  await hurry(page);
  await expect(room(page, "Result")).toContainText("°/s");
  await button(page, "Free play").click();
  expect(await moves(page)).toBe(false);
  await page.getByRole("slider", { name: "True difference" }).fill("50");
  expect(await moves(page)).toBe(true);
  await page.reload();
  await expect(room(page, "Introduction")).toContainText("Ebbinghaus");

  await page.emulateMedia({ reducedMotion: "reduce" });
  await button(page, "Show more illusions").click();
  await button(page, "Peripheral drift").click();
  await expect(button(page, "Start measuring")).toBeDisabled();
  await button(page, "Free play").click();
  await expect(room(page, "Free play")).toContainText("reduced motion");
  expect(await moves(page)).toBe(false);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the last of the choices can be reached, and Reveal leaves its figure in place", async ({ page }) => {
    await open(page, "Lab");
    await button(page, "The Lab").tap();
    await button(page, "Free play").tap();
    await button(page, "Show more illusions").tap();
    await choices(page).last().tap();
    await expectAccessible(page);
    await button(page, "The Lab").tap();
    const figure = room(page, "Free play").getByRole("img");
    await expect(figure).toBeInViewport({ ratio: 0.99 });
    const before = await figure.boundingBox();
    await button(page, "Reveal truth").tap();
    await expect(room(page, "Free play")).toContainText("exactly the same colour");
    expect(await figure.boundingBox()).toEqual(before);
  });

  test("a measurement is made by touch alone", async ({ page }) => {
    await open(page, "Lab");
    await button(page, "The Lab").tap();
    await button(page, "Müller-Lyer").tap();
    await button(page, "Start measuring").tap();
    for (let trial = 1; trial <= 12; trial++) {
      await expectTrial(page, trial);
      await expect(room(page, "Trial").getByRole("img")).toBeInViewport({ ratio: 0.99 });
      await slider(page).tap();
      await button(page, "Confirm").tap();
    }
    await expect(room(page, "Result")).toContainText("Müller-Lyer");
    expect(await room(page, "Result").evaluate((room) => room.scrollWidth)).toBeLessThanOrEqual(360);
    await expectAccessible(page);
  });
});

test("a reload goes on with the trials under way, and not with those that were stopped", async ({ page }) => {
  await open(page, "Lab");
  await button(page, "Start measuring").click();
  await expectTrial(page, 1);
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expectTrial(page, 2);
  await slider(page).fill("77");
  await page.reload();
  await expectTrial(page, 2);
  await expect(slider(page)).toHaveValue("77");
  await button(page, "Stop").click();
  await page.reload();
  await expect(room(page, "Introduction")).toBeVisible();
});

test("a notice keeps off the heading at every width", async ({ page }) => {
  await open(page, "Lab");
  for (const width of [1280, 900, 360]) {
    await page.setViewportSize({ width, height: 720 });
    await press(page, "Results as CSV");
    await expect(notice(page)).toContainText("no results");
    const [said, heading] = [await notice(page).boundingBox(), await page.locator(".lab-room > header").boundingBox()];
    expect(said.y > heading.y + heading.height || said.y + said.height < heading.y).toBe(true);
  }
});

test("the Lab opens on three illusions, and lists all twelve when another is chosen", async ({ page }) => {
  const listed = page.getByRole("group", { name: "Illusion" }).getByRole("button");
  await open(page, "Lab");
  await expect(listed).toHaveText(["Ebbinghaus", "Müller-Lyer", "Zöllner"]);
  await page.evaluate(() => (location.hash = "lab=ponzo"));
  await expect(listed).toHaveCount(12);
  await expect(button(page, "Ponzo")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Show more illusions")).toBeHidden();
});
