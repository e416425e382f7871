// Stopwatches that run inside the page, and what sums up their readings.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const milliseconds = (values) => `${median(values).toFixed(median(values) < 20 ? 1 : 0)} ms`;

/** How often to do something: so many `times`, or once in a draft. */
export const tries = (times) => (process.env.BENCH_DRAFT ? 1 : times);

export async function repeat(times, measure) {
  const values = [];
  while (values.length < tries(times)) values.push(await measure());
  return values;
}

export function installProbes() {
  const frame = () => new Promise(requestAnimationFrame);
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const button = (name) => shown("button").find((button) => button.textContent.trim() === name);

  const instantiate = WebAssembly.instantiate;
  let memory;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    memory = instance.exports?.memory;
    return instance;
  };

  /** Calls `each` on every frame until it returns true; gives the time taken, the frame rate and the longest frame. */
  async function watchFrames(each) {
    const start = performance.now();
    let [frames, longest, last] = [0, 0, start];
    do {
      await frame();
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    } while (!each(++frames));
    return { elapsed: last - start, rate: (frames * 1000) / (last - start), longest };
  }

  /** The frame after the one in which the stage was painted, in milliseconds from the start of navigation. */
  async function firstDrawn() {
    await watchFrames(() => document.querySelector(".stage canvas")?.width > 300);
    await frame();
    return performance.now();
  }

  window.probes = {
    frame,
    shown,
    button,
    // On a phone it is in a menu.
    regrow: () => [...document.querySelectorAll("button")].find((it) => it.textContent === "Regrow unfrozen").click(),
    watchFrames,
    firstDrawn: firstDrawn(),
    wasmBytes: () => memory.buffer.byteLength,
  };
}
