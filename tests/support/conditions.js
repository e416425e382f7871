// The chance and the timing that a page meets in a test. SEED chooses other seeds, and DELAY makes answers late.

import { hash } from "node:crypto";
import { test } from "@playwright/test";

const [SEED, DELAY] = [process.env.SEED, process.env.DELAY].map((value) => Number(value ?? 0));

/** The seed of one tab in the test under way. Each round of `--repeat-each` takes the next SEED. */
export function seedOf(tab) {
  const { titlePath, repeatEachIndex } = test.info();
  return hash("md5", String([titlePath, SEED + repeatEachIndex, tab]), "buffer").readUInt32BE() || 1;
}

/** Runs in the page. The generator's state is the window's name, which outlasts a reload. */
export function seedChance(seed) {
  crypto.getRandomValues = (bytes) => {
    let state = Number(window.name) || seed;
    for (const at of bytes.keys()) bytes[at] = (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
    window.name = state;
    return bytes;
  };
}

/** Runs in the page. Workers, files and the database answer in order, but up to `most` milliseconds late. */
function delayAnswers(most) {
  const queues = new WeakMap();
  const late = (source) => {
    const pause = new Promise((resolve) => setTimeout(resolve, most * Math.random() ** 3));
    return queues.set(source, Promise.all([queues.get(source), pause])).get(source);
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    late(this).then(() => postMessage.apply(this, message));
  };
  const { arrayBuffer } = Blob.prototype;
  let lastRead = 0;
  File.prototype.arrayBuffer = async function () {
    // Files that come together are late together.
    if (Date.now() - lastRead > most) await late(File);
    lastRead = Date.now();
    return arrayBuffer.call(this);
  };
  Object.defineProperty(IDBTransaction.prototype, "oncomplete", {
    set(answer) {
      this.addEventListener("complete", (event) => late(IDBDatabase).then(() => answer(event)));
    },
  });
}

/** Applies both to every tab that `context` opens. `tabs.opened` counts them, over restarts too. */
export function setConditions(context, tabs = { opened: 0 }) {
  const newPage = context.newPage.bind(context);
  context.newPage = async () => {
    const page = await newPage();
    await page.addInitScript(seedChance, seedOf(tabs.opened++));
    if (DELAY) await page.addInitScript(delayAnswers, DELAY);
    return page;
  };
  return context;
}
