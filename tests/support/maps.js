// The moves that the tests of Sample worlds and Tiles share.

import { button, download, expect, filesIn, open } from "./page.js";

export const pane = (page) => page.locator(".pane:not([hidden])");
export const field = (scope, name) => scope.getByLabel(name, { exact: true }).filter({ visible: true });
export const world = (page) => page.getByRole("application", { name: /^World/ });
export const status = (page) => pane(page).locator(".growth-status");
export const expectState = (page, state) => expect(status(page)).toHaveAttribute("data-state", state);
export const grown = (page) => expectState(page, "done");
/** Work that was opened, or brought back by Undo, is idle. */
export const settled = (page) => expectState(page, /done|idle/);

/** Opens a workspace and waits for its first result, choosing `example` if one is named. */
export async function openGrown(page, workspace, example) {
  await open(page, workspace);
  await grown(page);
  if (example) await button(page, example).click();
  await grown(page);
}

/** Replaces what is in a field, and ends the edit with `key`. */
export async function enter(scope, name, value, key = "Tab") {
  await field(scope, name).fill(String(value));
  await field(scope, name).press(key);
}

export const savedRecipe = async (page) => JSON.parse((await download(page, "Save recipe")).bytes);
export const savedTiles = async (page) => JSON.parse((await download(page, "Save work")).bytes);

/** A picture in a recipe, with `null` where it is empty. */
export const colourRows = ({ colours, rows }) =>
  rows.map((row) => row.split(" ").map((place) => colours[place] ?? null));

/** The exported map of Tiles, with each cell's tile by name. */
export async function exportedMap(page) {
  await settled(page);
  const file = JSON.parse((await download(page, "Map as JSON")).bytes);
  return { ...file, names: file.cells.map((cell) => (cell === null ? null : file.tiles[cell])) };
}

/** Fixtures of the crate `tiles`, as `{ name: contents }`. */
export const tileFixtures = (...paths) => filesIn("crates/tiles/tests/fixtures", ...paths);
export const village = () => tileFixtures("tiled/village.tmx", "tiled/village.tsx", "tiled/village.png");
