// The `test` that every browser test uses, and the moves that they share.
/* global host */

import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { pageUrl } from "./browsers.js";
import { setConditions } from "./conditions.js";

export { expect, pageUrl };

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Adds to `complaints` whenever a page logs an error or asks for anything but itself. */
export function watchForComplaints(context, complaints) {
  context.on("weberror", (error) => complaints.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  context.on("request", (request) => {
    const isOwn =
      /^(blob|data):/.test(request.url()) || (request.isNavigationRequest() && request.url().startsWith("file:"));
    if (!isOwn) complaints.push(`requested ${request.url()}`);
  });
}

/** Every test also fails on a complaint. */
export const test = base.extend({
  context: ({ context }, use) => use(setConditions(context)),
  complaints: [
    async ({ context }, use) => {
      const complaints = [];
      watchForComplaints(context, complaints);
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const stage = (page) => page.getByRole("application");
export const notice = (page) => page.locator(".notice:visible");

export const switchTo = (page, workspace) => button(page.getByRole("navigation"), workspace).click();

export async function open(page, workspace) {
  await page.goto(pageUrl);
  await expect(stage(page).first()).toBeVisible();
  if (workspace) await switchTo(page, workspace);
}

/** Presses a button, first opening the menus that hide it. */
export async function press(page, name) {
  // A menu that was opened for a button that had yet to appear would cover it.
  const inMenu = page
    .locator(".pane:not([hidden]) .menu")
    .getByRole("button", { name, exact: true, includeHidden: true });
  await expect(button(page, name).or(inMenu).first()).toBeAttached();
  for (const menu of ["Menu", "Export"]) {
    if (!(await button(page, name).isVisible()) && (await button(page, menu).isVisible()))
      await button(page, menu).click();
  }
  await button(page, name).click();
}

/** Presses a button and returns the file that it downloads. `fileName` tells it from an earlier export that ends late. */
export async function download(page, name, fileName = /./) {
  const isMeant = (file) => fileName.test(file.suggestedFilename());
  const [file] = await Promise.all([page.waitForEvent("download", isMeant), press(page, name)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** Presses a button and answers its file picker with `{ name: contents }`. */
export async function upload(page, name, files) {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  // iOS and macOS grey out the files of an extension that they do not know.
  const filter = await picker.element().evaluate((input) => input.accept);
  expect(filter).toMatch(/^(\.(png|gif|bmp|jpe?g|json|xml|csv),?)*$/);
  const mimeType = "application/octet-stream";
  await picker.setFiles(
    Object.entries(files).map(([name, contents]) => ({ name, mimeType, buffer: Buffer.from(contents) })),
  );
}

/** Reads files as `{ name: contents }`. */
export const filesIn = (folder, ...paths) =>
  Object.fromEntries(paths.map((path) => [basename(path), readFileSync(join(folder, path))]));

/** Drops `{ name: contents }` on the page. */
export async function drop(page, files) {
  const entries = Object.entries(files).map(([name, contents]) => [name, [...Buffer.from(contents)]]);
  await page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of entries) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, entries);
}

/** The work that a workspace last put in IndexedDB, if any. */
export async function stored(page, workspace) {
  const text = await page.evaluate(async (key) => new TextDecoder().decode(await host.load(key)), workspace);
  return JSON.parse(text || "null");
}

/** Waits for the worker that paints gardens. */
export const painted = (page) => expect(stage(page)).not.toContainClass("painting");

/** What a canvas shows, as a value to compare. */
export const pixels = async (canvas) => hash("md5", await canvas.evaluate((canvas) => canvas.toDataURL()));
export const overlayPixels = (page) => pixels(stage(page).locator("canvas").last());

export async function stagePixels(page) {
  await painted(page);
  return pixels(stage(page).locator("canvas").first());
}

export async function expectAccessible(page) {
  // Legacy mode stays in this page, which has no frames, instead of opening a second one.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Runs the native command. */
export const command = (...args) => execFileSync(process.env.ILLUSION_GARDEN ?? "target/debug/illusion-garden", args);
