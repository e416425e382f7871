// Links, and a garden saved as a page.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { openGarden, prompt, regrow, savedPlan, walk } from "./support/garden.js";
import { button, download, drop, expect, notice, open, pageUrl, press, switchTo, test } from "./support/page.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copyLink(page) {
  await press(page, "Copy link");
  await expect(notice(page)).toContainText("copied");
  await page.keyboard.press("Escape");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a link opens its garden, and leaves the visitor's own alone", async ({ page, context }) => {
  const shared = await openGarden(page);
  const link = await copyLink(page);
  expect(page.url()).toBe(link);
  await regrow(page);
  const own = await savedPlan(page);
  expect(page.url()).toBe(pageUrl);
  await page.reload();

  const visitor = await context.newPage();
  await visitor.goto(link);
  await expect(prompt(visitor)).toContainText("You are visiting");
  expect((await savedPlan(visitor)).cells).toEqual(shared.cells);
  await regrow(visitor);
  const changed = await savedPlan(visitor);
  await visitor.reload();
  expect(await savedPlan(visitor)).toEqual(changed);

  const later = await context.newPage();
  await open(later);
  expect(await savedPlan(later)).toEqual(own);
  await press(visitor, "Back to my garden");
  expect(await savedPlan(visitor)).toEqual(own);
});

test("a reload stays in its workspace, and a new link leads from there to the garden", async ({ page }) => {
  const shared = await openGarden(page);
  const first = await copyLink(page);
  await regrow(page);
  await copyLink(page);
  await button(page, "Lab").click();
  await page.reload();
  await expect(button(page, "Start measuring")).toBeVisible();
  await page.goto(first);
  await expect(prompt(page)).toContainText("You are visiting");
  expect((await savedPlan(page)).cells).toEqual(shared.cells);
});

test("a pasted code can be adopted, and that can be undone", async ({ page }) => {
  const shared = await openGarden(page);
  const code = (await copyLink(page)).split("#")[1];
  await regrow(page);
  const own = await savedPlan(page);
  await press(page, "Paste a link");
  await page.getByRole("textbox", { name: "Link or code" }).fill(` ${code.slice(0, 60)}\n${code.slice(60)} `);
  await press(page, "Open link");
  await press(page, "Make it mine");
  expect((await savedPlan(page)).cells).toEqual(shared.cells);
  await press(page, "Undo");
  expect(await savedPlan(page)).toEqual(own);
});

test("Make it mine, a walk and a copied link all outlast a reload", async ({ page, context }) => {
  const shared = await openGarden(page);
  const link = await copyLink(page);
  await regrow(page);
  await page.reload();

  const visitor = await context.newPage();
  await visitor.goto(`${link} have a look`);
  await press(visitor, "Make it mine");
  await visitor.reload();
  await copyLink(visitor);
  await visitor.getByRole("slider", { name: "Truth" }).fill("0.5");
  await press(visitor, "Walk");
  await visitor.reload();
  await press(visitor, "Leave walk");
  await expect(prompt(visitor)).toContainText("all joined");
  expect(await savedPlan(visitor)).toMatchObject({ cells: shared.cells, truth: 0.5 });
});

test("a damaged or oversized link is explained", async ({ page }) => {
  const own = await openGarden(page);
  const link = await copyLink(page);
  await page.goto(link.slice(0, -20));
  await expect(notice(page)).toContainText("damaged or cut short");
  await page.goto(link + "A".repeat(70_000));
  await expect(notice(page)).toContainText("64 KiB");
  expect(await savedPlan(page)).toEqual(own);
});

test("a saved page opens into a walk, and stores nothing until Keep garden", async ({ page }, info) => {
  const name = "</title></script><b>$& {{wasm}}";
  const plan = { ...(await openGarden(page)), name, truth: 1, show_route: true };
  await drop(page, { "named.json": JSON.stringify(plan) });
  await expect(notice(page)).toContainText("Opened");
  writeFileSync(info.outputPath("gift.html"), (await download(page, "Save as page")).bytes);

  await page.addInitScript(() => {
    [localStorage, sessionStorage].forEach((store) => store.clear());
    indexedDB.deleteDatabase("illusion-garden");
  });
  await page.goto(pathToFileURL(info.outputPath("gift.html")).href);
  await expect(button(page, "Leave walk")).toBeVisible();
  await expect(page).toHaveTitle(`${name} · Illusion Garden`);
  await expect(prompt(page)).toContainText(name);
  await walk(page, plan, plan.entrance, plan.walk.stations[0].at);
  await press(page, "A");
  expect(await savedPlan(page)).toMatchObject({ cells: plan.cells, truth: 0, show_route: false });
  for (const workspace of ["Sample worlds", "Tiles", "Lab", "Garden"]) await switchTo(page, workspace);

  const stored = () =>
    page.evaluate(async () => {
      dispatchEvent(new Event("beforeunload"));
      return localStorage.length + sessionStorage.length + (await indexedDB.databases()).length;
    });
  expect(await stored()).toBe(0);
  await press(page, "Keep garden");
  await expect(notice(page)).toContainText("Kept");
  expect(await stored()).toBe(1);
});
