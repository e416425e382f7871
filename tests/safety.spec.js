// The page loses nothing and lets nothing in.
/* global host */

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { openGarden, savedPlan, type } from "./support/garden.js";
import {
  button,
  download,
  expect,
  notice,
  open,
  pageUrl,
  press,
  stage,
  stored,
  switchTo,
  stagePixels,
  test,
} from "./support/page.js";

test("the policy names no source on any network, and the page asks for nothing", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page);
  await type(page, "Width", 64);
  await savedPlan(page);
  for (const workspace of ["Sample worlds", "Tiles", "Lab"]) await switchTo(page, workspace);
  expect(requests.filter((url) => !url.startsWith("blob:"))).toEqual([page.url()]);

  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none';/);
  const sources = policy.split(";").flatMap((directive) => directive.trim().split(" ").slice(1));
  expect(sources.filter((source) => !/^('none'|'sha256-.+'|'wasm-unsafe-eval'|blob:|data:)$/.test(source))).toEqual([]);
});

test("a download that was cut short says that it is damaged", async ({ page }, info) => {
  writeFileSync(info.outputPath("cut.html"), readFileSync(new URL(pageUrl)).subarray(0, -100_000));
  await page.goto(pathToFileURL(info.outputPath("cut.html")).href);
  await expect(page.getByRole("dialog")).toContainText("the file is damaged");
});

test("a dead worker is reported, and the garden can be saved and grown again", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    // A request that is no request makes the worker panic.
    Worker.prototype.postMessage = function (message) {
      post.call(this, window.garbles && message instanceof Uint8Array ? new Uint8Array() : message);
    };
  });
  const plan = await openGarden(page);
  await page.evaluate(() => (window.garbles = true));
  await type(page, "Width", 64);
  await expect(notice(page)).toContainText("Your work is safe");
  expect(await savedPlan(page)).toEqual(plan);
  await page.evaluate(() => (window.garbles = false));
  await type(page, "Width", 64);
  expect((await savedPlan(page)).width).toBe(64);
});

test("a picture that is lost with its worker is painted by the next", async ({ page }) => {
  await openGarden(page);
  const summer = await stagePixels(page);
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = post;
      this.postMessage(new Uint8Array());
    };
  });
  await button(page, "Snow").click();
  await expect(notice(page)).toContainText("Your work is safe");
  expect(await stagePixels(page)).not.toBe(summer);
});

test("a panic shows a message, and hands over the work", async ({ page, complaints }) => {
  const plan = await openGarden(page);
  await page.evaluate(() => {
    dispatchEvent(new Event("beforeunload"));
    crypto.getRandomValues = () => {
      throw new Error("Out of order");
    };
  });
  await press(page, "Regrow unfrozen");
  await expect(page.getByRole("dialog", { name: "Something went wrong" })).toBeVisible();
  expect(JSON.parse((await download(page, "Save garden.json")).bytes)).toEqual(plan);
  expect(complaints.splice(0).join()).toContain("unreachable");
});

for (const [workspace, key] of [
  ["Garden", "garden"],
  ["Sample worlds", "worlds"],
  ["Tiles", "tiles"],
]) {
  test(`${workspace}: stored work that cannot be read is offered until it has been saved`, async ({
    page,
    context,
  }) => {
    const newer = '{"version": 99}';
    await open(page, "Lab");
    await expect.poll(() => page.evaluate(() => localStorage.getItem("illusion-garden:garden"))).not.toBeNull();
    await page.evaluate(
      ([key, text]) =>
        key === "garden"
          ? localStorage.setItem("illusion-garden:garden", text)
          : host.store(key, "elsewhere", new TextEncoder().encode(text)),
      [key, newer],
    );
    const later = await context.newPage();
    await open(later, key === "garden" ? undefined : workspace);
    await expect(notice(later)).toContainText("could not be reopened");
    await button(later, { garden: "Regrow unfrozen", worlds: "Islands", tiles: "Canals" }[key]).click();
    const latest = () =>
      key === "garden" ? later.evaluate(() => localStorage["illusion-garden:garden"]) : stored(later, key);
    await expect.poll(async () => JSON.stringify(await latest()).length).toBeGreaterThan(100);

    await later.reload();
    expect(String((await download(later, "Save it")).bytes)).toBe(newer);
    await later.reload();
    await expect(stage(later).first()).toBeVisible();
    await expect(notice(later)).toBeHidden();
  });
}
