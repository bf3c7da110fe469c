// Timers that keep time in a background tab, whose own may run only once a minute. A worker's are
// not held back. Each is set in both places, so the page's still serve if the worker cannot start.

const waiting = new Map();
let latest = 0;
let worker;

import("./timer-worker.js")
  .then(({ address }) => {
    worker = new Worker(address, { type: "module" });
    worker.onmessage = ({ data: id }) => waiting.get(id)?.run();
    for (const [id, { delay }] of waiting) worker.postMessage({ id, delay });
  })
  .catch(() => {});

/** Calls `then` once, in `delay` milliseconds. It returns a function that calls it off. */
export function after(delay, then) {
  const id = ++latest;
  const own = setTimeout(run, delay);
  waiting.set(id, { delay, run });
  worker?.postMessage({ id, delay });
  return cancel;

  function cancel() {
    clearTimeout(own);
    waiting.delete(id);
  }

  function run() {
    cancel();
    then();
  }
}
