// Reading a garden out of the page, checking it without the product's code, and pointing at its cells.

import { button, download, expect, open, press, stage } from "./page.js";

const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
const OPPOSITE = { N: "S", E: "W", S: "N", W: "E" };
const LETTERS = { courtyard: "C", passage: "P", terrace: "T", open: "O", pond: "W", grove: "G" };
export const DIRECTIONS = { N: "north", E: "east", S: "south", W: "west" };
export const ARROWS = { N: "ArrowUp", E: "ArrowRight", S: "ArrowDown", W: "ArrowLeft" };

export const cellAt = (plan, [x, y]) => plan.cells[y * plan.width + x];
export const positions = (plan) => plan.cells.map((_, index) => [index % plan.width, Math.floor(index / plan.width)]);
export const beside = ([x, y], door) => [x + STEPS[door][0], y + STEPS[door][1]];
export const prompt = (page) => page.locator(".prompt");
export const keptGardens = (page) => page.getByRole("dialog", { name: "My gardens" }).getByRole("listitem");
export const notebook = (page) => page.getByRole("region", { name: "Notebook" });
export const tool = (page, name) => button(page.getByRole("group", { name: "Tools" }), name);
export const square = (page, row, column) => page.getByRole("button", { name: `Row ${row}, column ${column}:` });

/** Even a small garden goes to a worker, if its seed is a hard one. */
const grown = (page) => expect(page.getByRole("progressbar", { name: "Growth" })).toBeHidden();

export async function regrow(page) {
  await press(page, "Regrow unfrozen");
  await grown(page);
}

export async function savedPlan(page) {
  await grown(page);
  return JSON.parse((await download(page, "Save plan", /(?<!^my-gardens)\.json$/)).bytes);
}

export async function type(page, label, value) {
  await page.getByRole("spinbutton", { name: label }).press("ControlOrMeta+a");
  await page.keyboard.type(String(value));
  await page.keyboard.press("Tab");
}

/** On a phone it is a sheet. */
async function showStudio(page) {
  const handle = page.getByRole("button", { name: "Sample studio", expanded: false });
  if (await handle.isVisible()) await handle.click();
}

/** Opens the page and grows its opening sample from a known seed, so that a failure can be repeated. */
export async function openGarden(page, seed = 7) {
  await open(page);
  await showStudio(page);
  await type(page, "Seed", seed);
  await button(page, "Grow this example").click();
  return savedPlan(page);
}

/** The doors to take from `start` to each position that can be reached, by flood fill. */
export function ways(plan, start = plan.entrance) {
  const found = new Map([[String(start), []]]);
  for (const [key, way] of found) {
    const at = key.split(",").map(Number);
    for (const door of cellAt(plan, at).doors) {
      if (!found.has(String(beside(at, door)))) found.set(String(beside(at, door)), [...way, door]);
    }
  }
  return found;
}

/** Every promise that a garden makes. */
export function expectSound(plan) {
  const patch = (letter, x, y) => letter(x, y) + letter(x + 1, y) + letter(x, y + 1) + letter(x + 1, y + 1);
  const taught = [...Array(25).keys()].map((n) => patch((x, y) => plan.sample[y % 5][x % 5], n % 5, Math.floor(n / 5)));
  if (plan.turns) {
    const [turned, mirrored] = [([a, b, c, d]) => c + a + d + b, ([a, b, c, d]) => b + a + d + c];
    for (const change of [turned, turned, turned, mirrored]) taught.push(...taught.map(change));
  }
  const reached = ways(plan);
  const broken = positions(plan).filter(([x, y]) => {
    const { material, doors } = cellAt(plan, [x, y]);
    const isLast = x + 1 === plan.width || y + 1 === plan.height;
    return (
      reached.has(String([x, y])) === ["pond", "grove"].includes(material) ||
      [...doors].some((door) => !cellAt(plan, beside([x, y], door)).doors.includes(OPPOSITE[door])) ||
      !(isLast || taught.includes(patch((x, y) => LETTERS[cellAt(plan, [x, y]).material], x, y)))
    );
  });
  expect(broken).toEqual([]);
  expect(plan.pins.filter(({ at, material }) => cellAt(plan, at).material !== material)).toEqual([]);
}

/** Where a cell is on the screen while the whole garden is fitted to the stage. */
export async function pointAt(page, plan, [x, y]) {
  const box = await stage(page).boundingBox();
  const scale = Math.min((box.width - 24) / (plan.width * 64 + 88), (box.height - 24) / (plan.height * 64 + 64));
  const along = (cell, cells) => (cell + 0.5 - cells / 2) * 64 * scale;
  return [box.x + box.width / 2 + along(x, plan.width), box.y + box.height / 2 + along(y, plan.height)];
}

/** One leap of the mouse from the first cell to the last: a click if they are the same. */
export async function drag(page, plan, from, to = from) {
  await page.mouse.move(...(await pointAt(page, plan, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(page, plan, to)));
  await page.mouse.up();
}

export async function walk(page, plan, from, to) {
  for (const door of ways(plan, from).get(String(to))) await page.keyboard.press(ARROWS[door]);
}

/** A sample of passages and courtyards that can take nearly any edit, and one that can take none. */
export const SAMPLES = { lenient: "PPPPP/PCPCC/PPPCC/CPPPP/PCCPP", plain: "PPPPP/PPPPP/PPPPP/PPPPP/PPPPP" };

export async function growSample(page, sample) {
  await showStudio(page);
  for (const [row, letters] of sample.split("/").entries()) {
    await square(page, row + 1, 1).focus();
    for (const letter of letters) {
      await page.keyboard.press(letter.toLowerCase());
      await page.keyboard.press("ArrowRight");
    }
  }
  await type(page, "Seed", 3);
  await button(page, "Grow this example").click();
  return savedPlan(page);
}
