// Keeps the screen on until `signal` aborts. Plain http has no Wake Lock, and a phone that is
// saving power may refuse one.

export function stayAwake(signal) {
  async function request() {
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }

  // Hiding the page releases the lock.
  document.addEventListener("visibilitychange", () => document.hidden || request(), { signal });
  request();
}
