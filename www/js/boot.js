/* global element, host, rescue, wasm_bindgen */

/** The page holds its wasm gzipped, in base64. */
function unpackWasm() {
  const text = atob(element("wasm").textContent);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const wasm = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
}

async function boot() {
  host.spareWorkers.push(host.newWorker());
  host.module = await WebAssembly.compileStreaming(unpackWasm());
  await wasm_bindgen({ module_or_path: host.module });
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
