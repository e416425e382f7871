// Lessons, and pooling the results of a class.

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath, pathToFileURL } from "node:url";
import { answerTrials, expectTrial, room } from "./support/lab.js";
import {
  button,
  download,
  drop,
  expect,
  expectAccessible,
  notice,
  open,
  pageUrl,
  phone,
  stage,
  test,
  upload,
} from "./support/page.js";

const released = readFileSync("crates/illusions/tests/fixtures/results-1.csv");
const releasedCode = "A540-019H-2CH4";

const codes = (page) => room(page, "Result").getByRole("code");
const pupils = (page) => page.getByRole("group", { name: "Pupils" }).getByRole("button");

async function addCodes(page, text) {
  await page.getByLabel("Result codes").fill(text);
  await button(page, "Add codes").click();
}

test("a lesson at two strengths is saved as a page, sat there, and pooled", async ({ page, context }, info) => {
  await open(page, "Lab");
  await button(page, "Make a link").click();
  await page.getByLabel("What to measure").selectOption("Ponzo");
  await button(page, "0.5").click();
  await page.reload();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(`${pageUrl}#lab=ponzo&strength=0.5,1`);
  await expectAccessible(page);
  writeFileSync(info.outputPath("lesson.html"), (await download(page, "Save as page")).bytes);

  const pupil = await context.newPage();
  await pupil.goto(pathToFileURL(info.outputPath("lesson.html")).href);
  await answerTrials(pupil);
  await pupil.reload();
  await expect(room(pupil, "Trial")).toContainText("Part 2 of 2, trial 1 of 12");
  await answerTrials(pupil);
  await pupil.getByLabel("Your name").fill("Ada");
  await pupil.reload();
  await expect(codes(pupil)).toHaveCount(2);
  await expect(room(pupil, "Result")).toContainText("Misplaced perspective");
  await expectAccessible(pupil);
  const [sent, file] = [await codes(pupil).allTextContents(), await download(pupil, "Results as CSV")];
  await button(pupil, "Garden").click();
  await expect(stage(pupil)).toBeVisible();
  await expect(notice(pupil)).toHaveCount(0);

  await page.bringToFront();
  await button(page, "Pool a class").click();
  await addCodes(page, `here are mine ${sent.join(" ")}`);
  await upload(page, "Add CSV files", { "ada.csv": file.bytes, "old.csv": released });
  await expect(notice(page)).toContainText("Added 1 measurement. Left out 2 repeats");
  await expect(pupils(page)).toHaveText([/^Ada: .* at strength 0.5$/, /^Ada: /]);
  expect((await download(page, "Class as CSV")).bytes.toString()).toMatch(
    /^illusion,strength,measurements,mean,low,high\nebbinghaus,1,1,11.00,,\nponzo,0.5,1,.*\nponzo,1,1,.*\n$/,
  );
  expect((await download(page, "Plot as SVG")).bytes.toString().match(/class="pupil"/g)).toHaveLength(2);
  const { bytes } = await download(page, "Plot as PNG");
  expect([String(bytes.subarray(1, 4)), bytes.readUInt32BE(16)]).toEqual(["PNG", 1600]);
});

test("a class of 500 is pooled, hides its names, and outlasts a reload and a slip", async ({ page, context }) => {
  await open(page, "Lab");
  await button(page, "Pool a class").click();
  await expectAccessible(page);
  await addCodes(page, `<b>Zoë</b>: ${releasedCode}\nBen: A540-019H-2HC4`);
  await expect(room(page, "Class")).toContainText("Ben: “A540-019H-2HC4” is not a right code");
  await expectAccessible(page);
  const files = Array.from({ length: 499 }, (_, number) => ({
    name: "results.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(`name;illusion;seed;effect\nPupil ${number};ebbinghaus;${1000 + number};${number % 20},25`),
  }));
  await page.locator("input[type=file]").setInputFiles(files);
  await expect(pupils(page)).toHaveCount(500);
  await page.getByLabel("Hide names").check();
  await page.getByLabel("Result codes").fill("half typed");
  await page.reload();
  await expect(page.getByLabel("Result codes")).toHaveValue("half typed");
  await expect(room(page, "Class")).toContainText("is not a right code");
  await expect(room(page, "Class")).not.toContainText(/Zoë|Ben|Pupil \d/);

  const other = await context.newPage();
  await open(other, "Lab");
  await button(other, "Pool a class").click();
  await page.bringToFront();
  await pupils(page).first().press("Enter");
  await button(page, "Remove pupil").click();
  await expect(pupils(other)).toHaveCount(499);
  await button(page, "Clear the class").click();
  await button(notice(page), "Undo").click();
  await expect(pupils(page)).toHaveCount(499);
});

test("a UTF-16 file dropped on the Lab joins the class, and a class that cannot be read is not written over", async ({
  page,
}) => {
  const newer = '{"format":"illusion-garden-class","version":99}';
  await open(page);
  await page.evaluate((text) => localStorage.setItem("illusion-garden:pooled-class", text), newer);
  await button(page, "Lab").click();
  await expect(notice(page)).toContainText("could not be reopened");
  await drop(page, { "unicode.txt": Buffer.from(released.toString().replaceAll(",", "\t"), "utf16le") });
  await expect(pupils(page)).toHaveText([/^Zoë: 11\s%$/]);
  await page.reload();
  expect((await download(page, "Save it")).bytes.toString()).toBe(newer);
});

test("trials outlast their tab, with the link or without it, until they are finished", async ({ context }) => {
  const reopen = async (fragment) => {
    for (const page of context.pages()) await page.close();
    const page = await context.newPage();
    await page.goto(pageUrl + fragment);
    return page;
  };
  let page = await reopen("#lab=zollner");
  await answerTrials(page, 1, 3);
  await expectTrial(page, 4);
  page = await reopen("");
  await button(page, "Lab").click();
  await expect(button(page, "Go on from trial 4, where you stopped")).toBeVisible();
  page = await reopen("#lab=zollner");
  await expect(button(notice(page), "Start afresh")).toBeVisible();
  await answerTrials(page, 4);
  await expect(codes(page)).toHaveCount(1);
  await expect(notice(page)).toHaveCount(0);
  await expectTrial(await reopen("#lab=zollner"), 1);
});

test("a link is followed in a page that is open, and a bad one is explained", async ({ page }) => {
  await open(page);
  await page.goto(`${pageUrl}#lab=ebinghaus`);
  await expect(notice(page)).toContainText("The names are ebbinghaus,");
  await page.goto(`${pageUrl}#lab=hering`);
  await expect(room(page, "Trial")).toContainText("Make the two rails look straight");
  await page.goto(`${pageUrl}#lab=ponzo`);
  await expect(room(page, "Trial")).toContainText("Make the two rods");
  await page.goto(`${pageUrl}#lab=munker-white`);
  await expect(room(page, "Introduction")).toContainText("trouble some eyes");
});

test.describe("on a phone", () => {
  test.use({ ...phone, offline: false });

  test("a hosted link leads by touch to a code, and the teacher's screens fit", async ({ page, complaints }) => {
    const server = createServer((_, response) => response.end(readFileSync(fileURLToPath(pageUrl))));
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    const address = `http://127.0.0.1:${server.address().port}/lab.html`;
    const expectFit = async (name) =>
      expect(await room(page, name).evaluate((room) => room.scrollWidth)).toBeLessThanOrEqual(360);
    await page.goto(`${address}#lab=ebbinghaus&strength=0.75`);
    for (let trial = 1; trial <= 12; trial++) {
      await expectTrial(page, trial);
      await room(page, "Trial").getByRole("slider").tap();
      await button(page, "Confirm").tap();
    }
    await expect(codes(page)).toBeInViewport({ ratio: 0.99 });
    const code = await codes(page).textContent();

    await button(page, "The Lab").tap();
    // A tap would come so soon after the last, in the same place, as to be half of a double one.
    await button(page, "Make a link").click();
    await expect(page.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
    await expectFit("Lesson");
    await button(page, "The Lab").click();
    await button(page, "Pool a class").click();
    await addCodes(page, code);
    await expect(pupils(page)).toHaveText([/at strength 0.75$/]);
    await expectFit("Class");
    await expectAccessible(page);
    expect(complaints.splice(0)).toEqual([`requested ${address}`]);
    server.close();
  });
});
