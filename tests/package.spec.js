// The packed npm package, installed in an empty folder. `cargo xtask test` packs it and sets PACKAGE.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";

const binary = resolve(process.env.ILLUSION_GARDEN ?? "target/debug/illusion-garden");
const manual = readFileSync("docs/package.md", "utf8");
const [firstListing, gameListing] = Array.from(manual.matchAll(/```js\n(.*?)```/gs), (match) => match[1]);
let folder, grow;

const read = (path) => readFileSync(join(folder, path));
const filesOf = (...paths) => Object.fromEntries(paths.map((path) => [path, read(path)]));
const inFolder = (program, ...args) => spawnSync(program, args, { cwd: folder, encoding: "utf8" });

/** Runs the binary. Gives its exit status, what it said, and what it wrote in the package's form. */
function commandLine(line, format = "json") {
  const out = join(mkdtempSync(join(folder, "out-")), `result.${format}`);
  const { status, stderr } = inFolder(binary, ...line.split(" "), `--out=${out}`);
  const parse = { png: (bytes) => new Uint8Array(bytes), svg: String, tmx: String }[format] ?? JSON.parse;
  return { status, said: stderr.trim(), out, result: status === 0 && parse(readFileSync(out)) };
}

// One worker, so that the package is installed once.
test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  const packed = resolve(process.env.PACKAGE ?? join("target/npm-draft", readdirSync("target/npm-draft")[0]));
  folder = mkdtempSync(join(tmpdir(), "package-"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", packed], { cwd: folder });
  writeFileSync(join(folder, "entry.js"), 'export * from "illusion-garden";');
  grow = await import(pathToFileURL(join(folder, "entry.js")));

  cpSync("crates/cli/tests/fixtures", folder, { recursive: true });
  cpSync("crates/tiles/tests/fixtures/tiled", folder, { recursive: true });
  cpSync("examples", folder, { recursive: true });
  inFolder(binary, "garden", "--seed=3", "--out=plan.json");
  // A Tiled map whose picture is in another folder.
  for (const name of ["maps", "art"]) mkdirSync(join(folder, name));
  inFolder(binary, "tiles", "--preset=canals", "--out=art/canals.tmx");
  const map = String(read("art/canals.tmx")).replace(/<image source="/g, "$&../art/");
  writeFileSync(join(folder, "maps/canals.tmx"), map);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("results and messages are the binary's", async () => {
  const art = readdirSync(join(folder, "art")).filter((name) => name.endsWith(".png"));
  const canals = filesOf(...art.map((name) => `art/${name}`), "maps/canals.tmx");
  for (const [line, options] of [
    ["garden", undefined],
    ["garden --preset lakeside --size 24x16 --seed 7", { preset: "lakeside", size: "24x16", seed: 7, turns: false }],
    ["garden --poster --no-answers --name=-Ünï", { poster: true, noAnswers: true, name: "-Ünï", format: "svg" }],
    [
      "garden --from plan.json --size 8x8",
      { from: "./plan.json", size: "8x8", files: { "plan.json": String(read("plan.json")) } },
    ],
    ["world --preset flowers --size 24x24 --seed 2", { preset: "flowers", size: "24x24", seed: 2, n: undefined }],
    [
      "world meadow-x10.png --shrink --size 16x16",
      { files: filesOf("meadow-x10.png"), shrink: true, size: "16x16", format: "png" },
    ],
    ["tiles --preset islands --wrap-output", { preset: "islands", wrapOutput: true, format: "tmx" }],
    ["tiles maps/canals.tmx --size 12x12 --seed 5", { files: canals, size: "12x12", seed: 5 }],
    ["tiles village.tmx", { files: filesOf("village.png", "village.tsx", "village.tmx"), format: "tmj" }],
  ]) {
    const [theirs, said] = [commandLine(line, options?.format), []];
    const result = await grow[line.split(" ")[0]](options && { ...options, onMessage: (text) => said.push(text) });
    expect({ result, said: said.join("\n") }, line).toEqual({ result: theirs.result, said: theirs.said });
  }
});

test("the files that go beside a map are handed over", async () => {
  const [theirs, ours] = [join(commandLine("tiles --preset islands", "tmx").out, ".."), {}];
  await grow.tiles({ preset: "islands", format: "tmx", onFile: (path, bytes) => (ours[path] = Buffer.from(bytes)) });
  const pictures = readdirSync(theirs).filter((name) => name.endsWith(".png"));
  expect(pictures.length).toBeGreaterThan(0);
  expect(ours).toEqual(Object.fromEntries(pictures.map((name) => [name, readFileSync(join(theirs, name))])));
});

test("a failure is an Error with the binary's message, and harms no later call", async () => {
  const [files, codes] = [filesOf("meadow.png"), new Set()];
  for (const [line, options] of [
    ["garden --preset nowhere", { preset: "nowhere" }],
    ["garden --sead=1", { sead: 1 }],
    ["garden --seed=1.5", { seed: 1.5 }],
    ["garden --from lost.json", { from: "lost.json" }],
    ["garden --sample WWWWW/WWWWW/WWWWW/WWWWW/WWWWW", { sample: "WWWWW/WWWWW/WWWWW/WWWWW/WWWWW" }],
    ["world meadow.png --weight 010203=2 --weight 040506=2", { files, weight: ["010203=2", "040506=2"] }],
    ["tiles meadow.png lost.png", { files, source: ["meadow.png", "lost.png"] }],
    ["tiles", {}],
  ]) {
    const { status, said } = commandLine(line);
    const error = await grow[line.split(" ")[0]](options).catch((error) => error);
    expect(error, line).toBeInstanceOf(Error);
    expect([`error: ${error.message}`, error.code], line).toEqual([said, ["", "unmet", "bad-input"][status]]);
    codes.add(error.code);
  }
  expect(codes.size).toBe(2);
  await expect(grow.garden({ count: 2 })).rejects.toThrow("a call returns one result");
  await expect(grow.world({ files: { "a.png": {} } })).rejects.toThrow("a.png: give the file as bytes");
  const seeds = (await Promise.all([1, 2].map((seed) => grow.garden({ seed })))).map((plan) => plan.seed);
  expect(seeds).toEqual([1, 2]);
});

test("the types have every flag, and refuse what is wrong", () => {
  const everyFlag = ["Garden", "World", "Tiles"].map((name) => {
    const flags = inFolder(binary, name.toLowerCase(), "--help").stdout.match(/(?<=^ +--)[\w-]+/gm);
    const options = flags.filter((flag) => !["out", "count", "jobs"].includes(flag));
    const keys = options.map((flag) => flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
    return `(${JSON.stringify(keys)}) satisfies (keyof import("illusion-garden").${name}Options)[];`;
  });
  const checks = `
    plan.cells[0].doors satisfies string;
    picture satisfies Uint8Array;
    map.width satisfies number;
    (await tiles({ preset: "canals", format: "tmj", plateau: 9, weight: ["a=1", "b=2"] })).tilewidth satisfies number;
    // @ts-expect-error
    garden({ seed: "7" });
    // @ts-expect-error
    garden({ sead: 7 });
    // @ts-expect-error
    garden({ format: "tmj" });
    // @ts-expect-error
    world({ preset: "flowers", heuristic: "guess" });
    // @ts-expect-error
    picture satisfies string;`;
  writeFileSync(join(folder, "game.ts"), [firstListing, ...everyFlag, checks].join("\n"));
  const settings = "--strict --noEmit --module nodenext --target es2022 --lib es2022,dom game.ts".split(" ");
  expect(inFolder("node", resolve("node_modules/typescript/bin/tsc"), ...settings)).toMatchObject({
    stdout: "",
    status: 0,
  });
});

/** Opens a page of the folder's files that runs `script` as game.js. No request leaves the browser. */
async function play(page, script) {
  const imports = { "illusion-garden": "/node_modules/illusion-garden/index.js", phaser: "/phaser.js" };
  writeFileSync(join(folder, "game.js"), script);
  writeFileSync(join(folder, "index.html"), `<script type="importmap">${JSON.stringify({ imports })}</script>`);
  await page.route("http://game.test/**", (route) =>
    route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }),
  );
  await page.goto("http://game.test/index.html");
}

test("the manual's first listing gives the binary's results in a browser", async ({ page }) => {
  await play(page, `${firstListing} export default [plan, Array.from(picture), map];`);
  expect(await page.evaluate('import("/game.js").then((game) => game.default)')).toEqual([
    commandLine("garden --preset lakeside --size 24x16 --seed 7").result,
    Array.from(commandLine("world --preset flowers --layer blooms", "png").result),
    commandLine("tiles --preset islands --size 32x24 --wrap-output").result,
  ]);
});

test("the manual's Phaser game grows a new level at each start, and can be played", async ({ page }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  cpSync("node_modules/phaser/dist/phaser.esm.min.js", join(folder, "phaser.js"));
  await play(page, gameListing);
  const start = async () => {
    await page.evaluate('import("/game.js").then(({ game }) => void (window.game = game))');
    await page.waitForFunction(() => window.game.scene.scenes[0]?.physics?.world?.bodies.size === 2);
    return page.evaluate(() => {
      [window.player, window.exit] = window.game.scene.scenes[0].physics.world.bodies;
      const layers = window.game.scene.scenes[0].children.list.filter((child) => child.layer);
      const { x, y } = window.player.center;
      return {
        ground: window.game.cache.tilemap.get("level").data.layers[0].data,
        solid: layers.flatMap((layer) => layer.filterTiles((tile) => tile.collides)).length,
        isStuck: layers.some((layer) => layer.getTileAtWorldXY(x, y)?.collides),
      };
    });
  };
  const first = await start();
  expect([first.ground.length, first.solid > 0, first.isStuck]).toEqual([40 * 30, true, false]);

  // Put down beside the exit, the player walks into it.
  const key = await page.evaluate(() => {
    const { player, exit } = window;
    const side = exit.x > 40 ? -1 : 1;
    player.checkCollision[side < 0 ? "right" : "left"] = false;
    player.reset(exit.center.x + side * 16, exit.center.y);
    return side < 0 ? "ArrowRight" : "ArrowLeft";
  });
  await Promise.all([page.waitForEvent("load"), page.keyboard.down(key)]);
  expect((await start()).ground).not.toEqual(first.ground);
  expect(errors).toEqual([]);
});
