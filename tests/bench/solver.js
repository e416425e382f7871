// Times the solver's wasm in Chromium beside npm's `wavefunctioncollapse`. `cargo xtask bench` runs it, with the
// folder that holds the wasm and the native results.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium as browserType } from "@playwright/test";
import { chromium } from "../support/browsers.js";

/** The port takes seconds on some cases, so it gets only one seed in this many. */
const PORT_EVERY = 4;

/** @param {string} name */
const built = (name) => readFileSync(join(process.argv[2], name));

/** The port's two CommonJS files, as one script that defines `OverlappingModel`. */
function portScript() {
  /** @type {(name: string, model: string) => string} */
  const load = (name, model) => {
    const source = readFileSync(`node_modules/wavefunctioncollapse/${name}.js`, "utf8");
    return `((module, require) => { ${source}\n return module.exports; })({}, () => ${model})`;
  };
  const randomIndice = load("random-indice", "null");
  return `window.OverlappingModel = ${load("overlapping-model", load("model", randomIndice))};`;
}

/**
 * Runs in the page. Returns our mean milliseconds for one output, and the port's.
 * @param {{ case: object, side: number, fingerprints: number[], portEvery: number }} row
 */
function measure({ case: sample, side, fingerprints, portEvery }) {
  /** @param {() => void} work */
  const time = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  /** @param {() => void} work */
  const quickest = (work) => Math.min(time(work), time(work), time(work));
  /** @param {number[]} times */
  const mean = (times) => times.reduce((sum, each) => sum + each) / times.length;

  const model = new window.solver.Model(JSON.stringify(sample));
  const { pixels, width, height, n, symmetry } = sample;
  const bytes = new Uint8Array(new Uint32Array(pixels).buffer);
  const port = new window.OverlappingModel(bytes, width, height, n, side, side, true, true, symmetry, model.ground());

  /** @param {number} seed */
  const growOurs = (seed) => {
    if (model.grow(side, seed) !== fingerprints[seed])
      throw new Error(`${sample.name} differs in wasm at seed ${seed}`);
  };
  /** @param {number} seed */
  const growTheirs = (seed) => {
    let state = 7919 * (seed + 1);
    const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    for (let tries = 1; !port.generate(random); tries++) {
      if (tries === 100) throw new Error(`the port did not finish ${sample.name}`);
    }
    port.graphics();
  };

  // They take turns, so that a slow spell of the machine falls on both.
  const [ours, theirs] = [[], []];
  for (const seed of fingerprints.keys()) {
    ours.push(quickest(() => growOurs(seed)));
    if (seed % portEvery === 0) theirs.push(quickest(() => growTheirs(seed)));
  }
  return [mean(ours), mean(theirs)];
}

/** @type {(name: string, times: number[]) => void} */
function print(name, [ours, port, native]) {
  const ratios = `${(native / ours).toFixed(1)} × | ${(port / ours).toFixed(0)} ×`;
  console.log(`| ${name} | ${ours.toFixed(2)} | ${port.toFixed(0)} | ${ratios} |`);
}

const browser = await browserType.launch(chromium);
try {
  const page = await browser.newPage({ offline: true });
  await page.evaluate(`{ ${built("glue.js")}\nwindow.solver = wasm_bindgen;\n${portScript()} }; undefined`);
  await page.evaluate(
    async (bytes) => {
      await window.solver({ module_or_path: new Uint8Array(bytes) });
    },
    Array.from(built("solver.wasm")),
  );

  // A browser that has just started is busy with itself.
  await page.waitForTimeout(5000);
  console.log(`Chromium ${browser.version()}\n`);
  console.log(
    "| Case | Our wasm, ms | npm port, ms | Against native `wfc` | Against the port |\n|---|--:|--:|--:|--:|",
  );
  const rows = [];
  for (const row of JSON.parse(built("native.json").toString())) {
    rows.push([...(await page.evaluate(measure, { ...row, portEvery: PORT_EVERY })), row.growing[1]]);
    print(row.case.name, rows.at(-1));
  }
  /** @param {number} column */
  const geometricMean = (column) => rows.reduce((product, row) => product * row[column], 1) ** (1 / rows.length);
  print("**Mean**", [0, 1, 2].map(geometricMean));
  /** @param {number} column */
  const least = (column) => Math.min(...rows.map((row) => row[column] / row[0]));
  console.log(`| **Least** | | | ${least(2).toFixed(1)} × | ${least(1).toFixed(0)} × |`);
} finally {
  await browser.close();
}
