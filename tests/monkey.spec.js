// Random presses, drags and keys. The monkey finds the controls for itself, so a new one cannot be left out.

import { expectSound, openGarden, savedPlan } from "./support/garden.js";
import { expectState, openGrown, pane, tileFixtures, village } from "./support/maps.js";
import { button, drop, expect, open, press, switchTo, test } from "./support/page.js";

const KEYS = "ArrowUp ArrowDown ArrowLeft ArrowRight Shift+ArrowRight Enter Escape Control+z Control+y + 0 2".split(
  " ",
);

test.use({ reducedMotion: "reduce", permissions: ["clipboard-write"] });

/** A small seeded generator of whole numbers below `limit`. */
function dice(seed) {
  return (limit) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
}

/** Runs in the page. Uses one of the controls that have been used least, and names it if the focus is then lost. */
async function useAControl([workspace, pick]) {
  const uses = (window.uses ??= {});
  const frame = () => new Promise(requestAnimationFrame);
  const one = (list) => list[pick % list.length];
  window.print = () => {};
  [...document.querySelectorAll("nav button")].find((tab) => tab.textContent === workspace).click();
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("main");
  for (const fold of scope.querySelectorAll("details")) fold.open = true;

  // A long list of pictures counts as one control, and so do labels that differ only in a number.
  const nameOf = (control) =>
    control.closest(".sample, .gallery, .swatches, .tile-list, .groups, .amounts, .lesson-board, .lesson-tiles")
      ?.className ?? (control.ariaLabel ?? (control.labels[0] ?? control).textContent).replace(/\d+/g, "");
  const menuOf = (control) => control.closest(".menu:not(.actions) > [popover]");
  const usable = [...scope.querySelectorAll("button, select, input, textarea")].filter(
    (it) => !it.matches("[aria-disabled], :disabled, [hidden] *") && (it.checkVisibility() || menuOf(it)),
  );
  const rank = (control) => (uses[nameOf(control)] ??= 0) + (nameOf(control) === "Close" ? 0.5 : 0);
  const least = Math.min(...usable.map(rank));
  const control = one(usable.filter((it) => rank(it) === least));
  const name = nameOf(control);
  uses[name]++;

  menuOf(control)?.togglePopover(true);
  control.focus();
  if (control.matches("button, [type=checkbox]")) {
    control.click();
  } else {
    const typed = control.matches("[type=color]") ? ["#123456"] : ["5", "9", "0", "-1", "", "<b>é"];
    control.value = control.options ? one(control.options).value : one(typed);
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  }
  await frame().then(frame);
  return control.matches("button") && document.activeElement === document.body ? name : null;
}

/** The controls that were seen and never used, if they are a third of those seen or more. */
async function neglected(page) {
  const uses = Object.entries(await page.evaluate(() => window.uses));
  const unused = uses.filter(([, count]) => count === 0).map(([name]) => name);
  return unused.length < uses.length / 3 ? [] : unused;
}

/** Gardens and challenges differ from run to run, so it goes on past `moves` until it has used most controls. */
async function monkey(page, workspace, moves, afterEach = async () => {}) {
  const roll = dice(moves);
  const point = () => [280 + roll(900), 100 + roll(540)];
  page.on("filechooser", () => {});
  for (let move = 0; move < moves || (move < 4 * moves && (await neglected(page)).length > 0); move++) {
    const [kind, pick, from, to] = [roll(6), roll(1000), point(), point()];
    if (kind === 0) {
      await page.keyboard.press(KEYS[pick % KEYS.length]);
    } else if (kind === 1) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...(pick % 2 ? from : to));
      await page.mouse.up();
    } else {
      expect.soft(await page.evaluate(useAControl, [workspace, pick]), "it dropped the focus").toBeNull();
    }
    await afterEach(move);
  }
  await expect(page.locator("#rescue")).toBeHidden();
  await expect(page.getByText("The background work stopped")).toBeHidden();
  expect(await neglected(page), "seen and never used").toEqual([]);
}

test("a monkey breaks no promise of the garden", async ({ page }) => {
  await openGarden(page);
  await monkey(page, "Garden", 200, async (move) => {
    if (move % 40 < 39) return;
    for (const key of ["Escape", "Escape", "Escape"]) await page.keyboard.press(key);
    await switchTo(page, "Garden");
    expectSound(await savedPlan(page));
  });
});

test("a monkey cannot crash a challenge", async ({ page }) => {
  await openGarden(page);
  for (const name of ["Walk", "Challenge", "Follow the lights"]) await press(page, name);
  // Out of the walk it would only repeat the test above.
  await monkey(page, "Garden", 90, () => page.locator(".garden .strip .accent").evaluateAll((all) => all[0]?.click()));
});

for (const workspace of ["Sample worlds", "Tiles", "Lab"]) {
  test(`a monkey cannot crash ${workspace}`, async ({ page }) => {
    await open(page, workspace);
    await expect(button(page, "Export")).toBeVisible();
    await monkey(page, workspace, workspace === "Lab" ? 100 : 150);
  });
}

test("a monkey cannot crash a Tiled map, with its sketch and its level", async ({ page }) => {
  await open(page, "Tiles");
  await expect(button(page, "Export")).toBeVisible();
  await drop(page, village());
  await press(page, "Sketch");
  // Another source would end the test early.
  await pane(page)
    .locator(".choices")
    .evaluate((presets) => (presets.hidden = true));
  await monkey(page, "Tiles", 130);
});

test("presses that come faster than frames cannot crash Tiles", async ({ page }) => {
  await openGrown(page, "Tiles");
  await drop(page, tileFixtures("labels-v1.json"));
  await page.evaluate(async () => {
    let seed = 1;
    const leavesThePage = /Export|Menu|Open|Import|Save|Add pictures|from a file|Map as|Mask|Unique|LABELS/;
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
  await expectState(page, /done|running/);
});
