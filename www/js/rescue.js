/* exported element, download, rescue */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} name
 * @param {Blob} contents
 */
function download(name, contents) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** After a panic the wasm cannot be trusted, so the latest work is held out here, ready to be saved. */
const rescue = {
  /** @type {Map<string, Blob>} */
  files: new Map(),

  /** @param {string} cause */
  show(cause) {
    const dialog = /** @type {HTMLDialogElement} */ (element("rescue"));
    if (dialog.open) return;
    const buttons = [...this.files].map(([name, contents]) =>
      Object.assign(document.createElement("button"), {
        textContent: `Save ${name}`,
        onclick: () => download(name, contents),
      }),
    );
    element("rescue-files").replaceChildren(...buttons);
    element("rescue-cause").textContent = cause;
    element("rescue-reload").onclick = () => location.reload();
    dialog.showModal();
  },
};
