/* global wasm_bindgen */

// The first message names a service and brings the compiled module; the rest are its requests.
// Replies go back as bytes, a picture or a file, and a panic as text.
Object.assign(self, {
  host: {
    /** @param {unknown} message */
    reply(message) {
      const contents = message instanceof Uint8Array ? message.buffer : message;
      const canMove = contents instanceof ArrayBuffer || contents instanceof ImageBitmap;
      postMessage(message, { transfer: canMove ? [contents] : [] });
    },
    /** @type {(bytes: Uint8Array<ArrayBuffer>) => void} */
    replyWithFile: (bytes) => postMessage(new Blob([bytes], { type: "application/octet-stream" })),
    /** @type {(cause: string) => void} */
    panicked: (cause) => postMessage(cause),
  },
});

onmessage = ({ data: { module, service } }) => {
  wasm_bindgen.initSync({ module });
  const server = new wasm_bindgen.Server(service);
  onmessage = ({ data }) => server.handle(data);
};
