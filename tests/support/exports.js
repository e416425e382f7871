// Makes an export, or other work in a worker, last as long as a test needs.

/** Runs in the page. Until `releaseExports()`, the service's workers get no work; `exportWorkers` has those that run. */
export function holdExports(service = "exports") {
  const { postMessage, terminate } = Worker.prototype;
  const running = (window.exportWorkers = new Set());
  let held = [];
  window.releaseExports = () => {
    held.forEach((post) => post());
    held = undefined;
  };
  Worker.prototype.postMessage = function (message, ...rest) {
    const post = () => postMessage.call(this, message, ...rest);
    if (held && running.has(this)) return void held.push(post);
    if (message.service === service) running.add(this);
    post();
  };
  Worker.prototype.terminate = function () {
    running.delete(this);
    terminate.call(this);
  };
}
