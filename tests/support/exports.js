// Makes an export last as long as a test needs.

/** Runs in the page. Until `releaseExports()`, exports get no work; `exportWorkers` has those that are running. */
export function holdExports() {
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
    if (message.service === "exports") running.add(this);
    post();
  };
  Worker.prototype.terminate = function () {
    running.delete(this);
    terminate.call(this);
  };
}
