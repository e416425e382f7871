/* exported host */
/* global database, download, element, filesIn, rescue */

/** What the Rust side calls: crates/web/src/platform/host.rs declares the same functions. */
const host = {
  /** @type {WebAssembly.Module | undefined} */
  module: undefined,
  workerUrl: "",
  /**
   * The worker that unpacked the wasm, for the first service that needs one.
   * @type {Worker[]}
   */
  spareWorkers: [],

  newWorker() {
    const source = [element("glue").textContent, element("worker").textContent];
    this.workerUrl ||= URL.createObjectURL(new Blob([source.join("\n")], { type: "text/javascript" }));
    return new Worker(this.workerUrl);
  },

  /** @param {string} service */
  spawnWorker(service) {
    const worker = this.spareWorkers.pop() ?? this.newWorker();
    worker.postMessage({ module: this.module, service });
    return worker;
  },

  /** @type {(key: string) => Promise<Uint8Array | undefined>} */
  load: (key) => database.transact("readonly", (table) => table.get(key)),

  /**
   * Stores work as the latest, and as one tab's own. Only the youngest tabs' work is kept.
   * @type {(key: string, tab: string, bytes: Uint8Array) => Promise<void>}
   */
  async store(key, tab, bytes) {
    const TABS_KEPT = 12;
    const tabs = await database.transact("readwrite", (table) => {
      table.put(bytes, key);
      table.put(bytes, `${key}/${tab}`);
      const names = table.getAllKeys(database.under(`${key}/`));
      // This lets the write outlive a page that is closing. It would break the reading of a large value.
      table.transaction.commit();
      return names;
    });
    for (const old of tabs.filter((name) => name !== `${key}/${tab}`).slice(0, 1 - TABS_KEPT)) {
      await database.transact("readwrite", (table) => table.delete(old));
    }
  },

  /**
   * Reads every record under a prefix, and makes the changes that `change` returns before any other tab can read them.
   * @param {string} prefix
   * @param {(records: string[][]) => string[][]} change Takes ids with their texts, and leaves out a text to delete it.
   */
  async changeRecords(prefix, change) {
    /** @type {(table: IDBObjectStore) => IDBRequest<string[]>} */
    const readAndWrite = (table) => {
      const [keys, texts] = [table.getAllKeys(database.under(prefix)), table.getAll(database.under(prefix))];
      texts.onsuccess = () => {
        const records = keys.result.map((key, index) => [String(key).slice(prefix.length), texts.result[index]]);
        try {
          for (const [id, text] of change(records)) text ? table.put(text, prefix + id) : table.delete(prefix + id);
        } catch {
          table.transaction.abort();
        }
      };
      return texts;
    };
    // An answer that comes after its caller has given up changes nothing.
    await database.transact("readwrite", readAndWrite).finally(() => (change = () => []));
  },

  /** @type {(transfer: DataTransfer) => Promise<File[]>} */
  filesIn: (transfer) => filesIn(transfer),

  /**
   * UTF-8, or the UTF-16 that a spreadsheet saves as "Unicode text".
   * @type {(bytes: Uint8Array<ArrayBuffer>) => Promise<unknown>}
   */
  decode: (bytes) =>
    new Promise((resolve) => {
      const reader = new FileReader();
      reader.onloadend = () => resolve(reader.result);
      reader.readAsText(new Blob([bytes]));
    }),

  /** @type {(text: string) => Promise<void>} */
  copy: async (text) => navigator.clipboard.writeText(text),

  /**
   * This page as it was before it started, carrying one garden or lesson.
   * @param {string} title
   * @param {string} link
   */
  giftPage(title, link) {
    const page = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
    page.querySelector("title")?.replaceChildren(`${title} · Illusion Garden`);
    page.querySelector("#gift")?.replaceChildren(link);
    page.querySelector("#app")?.replaceChildren();
    return `<!doctype html>\n${page.outerHTML}\n`;
  },

  /** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
  download: (name, bytes) => download(name, new Blob([bytes], { type: "application/octet-stream" })),

  /** @type {(name: string, file: Blob) => void} */
  downloadBlob: (name, file) => download(name, file),

  /**
   * Fills an element with a drawing, at once and out of reach of the page's styles.
   * @param {Element} holder
   * @param {string} svg
   */
  showSvg(holder, svg) {
    const root = holder.shadowRoot ?? holder.attachShadow({ mode: "open" });
    root.innerHTML = svg;
    /** @type {SVGElement} */ (root.firstElementChild).style.cssText = "display: block; width: 100%; height: 100%";
  },

  /** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
  holdForRescue: (name, bytes) => void rescue.files.set(name, new Blob([bytes])),

  /** @type {(cause: string) => void} */
  panicked: (cause) => rescue.show(cause),
};
