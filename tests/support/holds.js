// Makes work in a worker, or the opening of the database, last as long as a test needs.
/* global database */

/**
 * Runs in the page. Until `releaseWorkers()`, the service's workers get no work; `heldWorkers` has those that run.
 * The service "every" holds all workers, even those that have started.
 */
export function holdWorkers(service = "exports") {
  const { postMessage, terminate } = Worker.prototype;
  const running = (window.heldWorkers = new Set());
  let held = [];
  window.releaseWorkers = () => {
    held.forEach((post) => post());
    held = undefined;
  };
  Worker.prototype.postMessage = function (message, ...rest) {
    const post = () => postMessage.call(this, message, ...rest);
    if (held && (service === "every" || running.has(this))) return void held.push(post);
    if (message.service === service) running.add(this);
    post();
  };
  Worker.prototype.terminate = function () {
    running.delete(this);
    terminate.call(this);
  };
}

/** Runs before the page does. The database opens only at `releaseDatabase()`. */
export function holdDatabase() {
  const { open } = IDBFactory.prototype;
  const released = new Promise((resolve) => (window.releaseDatabase = resolve));
  IDBFactory.prototype.open = function (...names) {
    database.patience = 600_000;
    const request = open.apply(this, names);
    const hold = (event) => {
      event.stopImmediatePropagation();
      released.then(() => request.dispatchEvent(new Event("success")));
    };
    request.addEventListener("success", hold, { once: true });
    return request;
  };
}
