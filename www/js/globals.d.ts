/** The glue that the build generates from crates/web. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  mount(): void;
  Server: new (service: string) => { handle(request: Uint8Array): void };
};

/** Browsers have this, and TypeScript's library does not yet. */
interface Uint8ArrayConstructor {
  fromBase64(text: string): Uint8Array<ArrayBuffer>;
}
