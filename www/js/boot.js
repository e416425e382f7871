/* global element, host, rescue, wasm_bindgen */

async function boot() {
  const text = atob(element("wasm").textContent);
  const gzipped = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) gzipped[index] = text.charCodeAt(index);
  const wasm = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  host.module = await WebAssembly.compile(await new Response(wasm).arrayBuffer());
  await wasm_bindgen({ module_or_path: host.module });
  wasm_bindgen.mount();
}

// A trap, such as running out of memory, never reaches Rust's panic hook.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) rescue.show(String(error));
});

boot().catch((error) => rescue.show(`The page could not start, and may need a newer browser. ${error}`));
