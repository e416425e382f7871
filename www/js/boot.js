/* global element, host, rescue, wasm_bindgen */

/** @type {(target: EventTarget, name: string) => Promise<any>} */
const next = (target, name) => new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));

/**
 * The wasm comes last in the file. A worker starts while it is read, and unpacks it while the page loads its fonts.
 * @returns {Promise<ArrayBuffer>}
 */
async function unpackWasm() {
  const worker = host.newWorker();
  const answer = Promise.race([next(worker, "message"), next(worker, "error")]);
  await next(document, "DOMContentLoaded");
  worker.postMessage(element("wasm").textContent);
  const { data } = await answer;
  if (!(data instanceof ArrayBuffer)) throw new Error(data ?? "a worker did not start");
  host.spareWorkers.push(worker);
  return data;
}

async function boot() {
  element("opening").hidden = false;
  host.module = await WebAssembly.compile(await unpackWasm());
  await wasm_bindgen({ module_or_path: host.module });
  element("opening").hidden = true;
  wasm_bindgen.mount();
}

// A trap, such as running out of memory, never reaches Rust's panic hook.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) rescue.show(String(error));
});

// Before iOS 18.3, a tap outside a menu closes it only where something listens for taps.
document.body.addEventListener("pointerdown", () => {});

boot().catch((error) =>
  rescue.show(`The page could not start: the file is damaged, or needs a newer browser. ${error}`),
);
