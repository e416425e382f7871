/* global element, host, rescue, wasm_bindgen */

/**
 * The exports of crates/unpack.
 * @typedef {{ memory: WebAssembly.Memory, buffer(length: number): number, unpack(): number }} Unpacker
 */

/** @param {string} id An element that holds base64. */
const bytesIn = (id) => Uint8Array.fromBase64(element(id).textContent);

/** @param {Uint8Array} packed */
async function unpacked(packed) {
  const { instance } = await WebAssembly.instantiate(bytesIn("unpacker"));
  const { memory, buffer, unpack } = /** @type {Unpacker} */ (instance.exports);
  // The address comes first, because asking for it may move the memory.
  const view = (/** @type {number} */ length, address = buffer(length)) =>
    new Uint8Array(memory.buffer, address, length);
  view(packed.length).set(packed);
  return view(unpack());
}

async function boot() {
  host.module = await WebAssembly.compile(await unpacked(bytesIn("wasm")));
  await wasm_bindgen({ module_or_path: host.module });
  wasm_bindgen.mount();
}

// A trap, such as running out of memory, never reaches Rust's panic hook.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) rescue.show(String(error));
});

boot().catch((error) =>
  rescue.show(`The page could not start: the file is damaged, or needs a newer browser. ${error}`),
);
