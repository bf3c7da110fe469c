// What Python needs of the page. Every event goes to one listener, as a name and strings.

import "./page/guide-text.js";
import "./page/mark-down.js";
import "./page/qr-code.js";
import "./page/shrink-to-fit.js";
import { base64 } from "./page/sharing.js";
import { followAction } from "./page/follow.js";
import { morph } from "./page/morph.js";
import { watchHistory } from "./page/history.js";
import { watchLock } from "./page/lock.js";
import { takeIn, watchPictures } from "./page/pictures.js";
import { settleSoon } from "./page/settling.js";
import { holdBackFinalSteps, watchTaps } from "./page/taps.js";
import { showTerms, watchTerms } from "./page/terms.js";
import { watchWire } from "./page/wire.js";

export { address, fragment, go, leaveFor, replaceUrl } from "./page/history.js";
export { claim, release } from "./page/lock.js";
export { pictures } from "./page/pictures.js";
export { canShare, copy, download, share, shareFile } from "./page/sharing.js";
export { storage } from "./page/storage.js";
export { setTerms } from "./page/terms.js";
export { announce } from "./page/announce.js";
export { wire } from "./page/wire.js";

const REST_AFTER = 1500;

let send;
let redraw;
let resting;
let paintedAt = 0;

export function paint(html, title) {
  document.title = title;
  morph(html);
  followAction();
  holdBackFinalSteps();
  showTerms();
  settleSoon();
  paintedAt = performance.now();
  clearTimeout(resting);
  resting = setTimeout(() => send("rest"), REST_AFTER);
}

/** Resolves in a task of its own, once the screen has been still for so many milliseconds. */
export async function quiet(time) {
  const left = () => paintedAt + time - performance.now();
  do await new Promise((resolve) => setTimeout(resolve, left()));
  while (left() > 0);
}

export function redrawSoon() {
  clearTimeout(redraw);
  redraw = setTimeout(() => send("redraw"));
}

export function listen(handle) {
  send = (...event) => {
    const waiting = handle(...event);
    // An event that is still being handled comes back as a Python coroutine, which starts here.
    return waiting?.then(() => waiting.destroy());
  };

  document.addEventListener("input", ({ target }) => {
    if (!target.name) return;
    const value = target.type === "checkbox" && !target.checked ? "" : target.value;
    send("input", target.name, value);
  });

  document.addEventListener("change", async ({ target }) => {
    const [file] = target.files ?? [];
    if (!file) return;
    if (target.dataset.picture) return fillWithPicture(target, file);
    const { file: tap, most } = target.dataset;
    const contents = file.size > most ? "" : await base64(file);
    target.value = "";
    send("file", tap, String(file.size), contents);
  });

  document.addEventListener("focusin", ({ target }) => {
    if (target.readOnly || target.type === "number") target.select();
  });

  // One move in another tab changes several keys.
  let stored;
  addEventListener("storage", () => {
    clearTimeout(stored);
    stored = setTimeout(() => send("storage"));
  });
  document.addEventListener("visibilitychange", () => document.hidden && send("rest"));
  watchTaps((tap) => send("tap", tap));
  watchTerms();
  watchHistory((url) => send("arrive", url));
  watchLock((change) => send("lock", change));
  watchWire((...event) => send("live", ...event));
  watchPictures(() => send("live", "picture"));
}

async function fillWithPicture(picker, file) {
  const { picture, problem, shape } = picker.dataset;
  const [name, reason] = await takeIn(file, shape).then(
    (name) => [name, ""],
    (error) => ["", error.message],
  );
  picker.value = "";
  if (!picker.isConnected) return; // Its form has been left.
  send("input", problem, reason);
  if (name) send("input", picture, name);
}
