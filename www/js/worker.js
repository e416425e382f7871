/* global wasm_bindgen */

// The first message names a service and brings the compiled module; the rest are its requests.
// Replies go back as bytes, and a panic as text.
Object.assign(self, {
  host: {
    /** @type {(bytes: Uint8Array<ArrayBuffer>) => void} */
    reply: (bytes) => postMessage(bytes, { transfer: [bytes.buffer] }),
    /** @type {(cause: string) => void} */
    panicked: (cause) => postMessage(cause),
  },
});

onmessage = ({ data: { module, service } }) => {
  wasm_bindgen.initSync({ module });
  const server = new wasm_bindgen.Server(service);
  onmessage = ({ data }) => server.handle(data);
};
