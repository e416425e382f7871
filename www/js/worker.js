/* global wasm_bindgen */

// A message names a service and brings the compiled module; those after it are its requests.
// Replies go back as bytes, a picture or a file, and a panic as text.
Object.assign(self, {
  host: {
    /** @param {unknown} message */
    reply(message) {
      const contents = message instanceof Uint8Array ? message.buffer : message;
      const canMove = contents instanceof ArrayBuffer || contents instanceof ImageBitmap;
      postMessage(message, { transfer: canMove ? [contents] : [] });
    },
    /** @type {(bytes: Uint8Array<ArrayBuffer>) => Blob} */
    file: (bytes) => new Blob([bytes], { type: "application/octet-stream" }),
    /** @type {(cause: string) => void} */
    panicked: (cause) => postMessage(cause),
  },
});

/** @param {string} base64 The wasm, gzipped. */
async function unpack(base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const wasm = await new Response(
    new Response(packed).body?.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  postMessage(wasm, { transfer: [wasm] });
}

/** @param {{ module: WebAssembly.Module, service: string }} start */
function serve({ module, service }) {
  wasm_bindgen.initSync({ module });
  const server = new wasm_bindgen.Server(service);
  onmessage = ({ data }) => server.handle(data);
}

// The page's first worker is asked to unpack the wasm before that.
onmessage = ({ data }) =>
  typeof data === "string" ? unpack(data).catch((error) => postMessage(String(error))) : serve(data);
