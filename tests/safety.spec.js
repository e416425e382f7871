// The page loses nothing and lets nothing in.
/* global host */

import { expectSound, openGarden, savedPlan, type } from "./support/garden.js";
import { button, download, expect, notice, open, press, stage, stored, test } from "./support/page.js";

test("the policy names no source on any network, and the page asks for nothing", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page);
  await type(page, "Width", 64);
  await savedPlan(page);
  for (const workspace of ["Sample worlds", "Tiles", "Lab"])
    await button(page.getByRole("navigation"), workspace).click();
  expect(requests.filter((url) => !url.startsWith("blob:"))).toEqual([page.url()]);

  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none';/);
  const sources = policy.split(";").flatMap((directive) => directive.trim().split(" ").slice(1));
  expect(sources.filter((source) => !/^('none'|'sha256-.+'|'wasm-unsafe-eval'|blob:|data:)$/.test(source))).toEqual([]);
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

/** A small seeded generator of whole numbers below `limit`. */
function dice(seed) {
  return (limit) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
}

async function monkey(page, seed, moves, afterEach = async () => {}) {
  const roll = dice(seed);
  const keys = [
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "Shift+ArrowRight",
    "Enter",
    "Escape",
    "Control+z",
    "Control+y",
    "+",
    "0",
  ];
  const buttons = page.locator(".pane:not([hidden]) .workbench button:visible");
  page.on("filechooser", () => {});
  for (let move = 0; move < moves; move++) {
    const point = () => [280 + roll(900), 100 + roll(540)];
    const [kind, pick, from, to] = [roll(4), roll(1000), point(), point()];
    if (kind === 0) {
      await page.keyboard.press(keys[pick % keys.length]);
    } else if (kind === 1) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...(pick % 2 ? from : to));
      await page.mouse.up();
    } else {
      await buttons.evaluateAll((all, pick) => all[pick % all.length]?.click(), pick);
    }
    await afterEach(move);
  }
  await expect(page.locator("#rescue")).toBeHidden();
}

test("a monkey breaks no promise of the garden", async ({ page }) => {
  await openGarden(page);
  await monkey(page, 1, 200, async (move) => {
    if (move % 20 < 19) return;
    for (const key of ["Escape", "Escape", "Escape"]) await page.keyboard.press(key);
    await button(page.getByRole("navigation"), "Garden").click();
    expectSound(await savedPlan(page));
  });
  await expect(stage(page)).toBeVisible();
});

for (const workspace of ["Sample worlds", "Tiles", "Lab"]) {
  test(`a monkey cannot crash ${workspace}`, async ({ page }) => {
    await open(page, workspace);
    await monkey(page, 2, 150);
  });
}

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
