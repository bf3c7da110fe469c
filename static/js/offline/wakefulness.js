// Keeps the screen on while an encounter or a live table is open.

import { fragment } from "../page/history.js";

const PLAYING = /^#\/[et]\//;
const isPlaying = () => PLAYING.test(fragment()) || document.getElementById("live-table");

let lock;
let asking = false;

export function stayAwakeInPlay() {
  // Missing over plain http, and before Firefox 126.
  if (!navigator.wakeLock) return;
  // `pushState` fires no event, but every new screen is painted.
  const painted = new MutationObserver(adjust);
  painted.observe(document.getElementById("app"), { childList: true, subtree: true });
  // Browsers take the lock back from a hidden page, and Safari may want a tap before it gives one.
  document.addEventListener("visibilitychange", adjust);
  document.addEventListener("click", adjust);
  adjust();
}

async function adjust() {
  const wanted = () => isPlaying() && !document.hidden;
  const held = () => lock && !lock.released;
  if (wanted() && !held() && !asking) {
    asking = true;
    // A phone that is saving its battery refuses.
    lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    asking = false;
  }
  if (!wanted() && held()) lock.release();
}
