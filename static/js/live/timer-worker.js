// Keeps time for timers.js. The page imports it too, only to learn where the build has put it.

export const address = import.meta.url;

if (globalThis.WorkerGlobalScope) {
  onmessage = ({ data: { id, delay } }) => setTimeout(() => postMessage(id), delay);
}
