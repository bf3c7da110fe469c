// Screens live in the URL's fragment, so that the Back button and reloading both work.

import { afterPaint } from "./yielding.js";

let arrive;
let current;
// Going back takes the browser a moment. The screen does not wait for it, but the history must.
let recorded = Promise.resolve();
let wentBack;

export const address = () => location.href.split("#")[0];
export const fragment = () => current;

export function watchHistory(onArrival) {
  current = location.hash;
  history.scrollRestoration = "manual";
  arrive = () => onArrival(current);
  addEventListener("popstate", () => wentBack?.());
  addEventListener("hashchange", ({ oldURL }) => {
    if (!history.state) history.replaceState({ from: new URL(oldURL).hash }, "");
    current = location.hash;
    arrive();
  });
  document.addEventListener("click", (event) => {
    const url = event.target.closest("a[href^='#/']")?.getAttribute("href");
    if (!url || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(url);
  });
}

export function go(url) {
  if (url !== current) record(url, () => history.pushState({ from: location.hash }, "", url));
  queueMicrotask(arrive);
}

export function leaveFor(url) {
  record(url, () => {
    history.replaceState(history.state ?? {}, "", url);
    if (history.state.from !== url) return;
    return new Promise((resolve) => {
      wentBack = resolve;
      history.back();
      setTimeout(resolve, 1000); // The browser may have forgotten the entry before this one.
    });
  });
  queueMicrotask(arrive);
}

export function replaceUrl(url) {
  record(url, () => history.replaceState(history.state ?? {}, "", url));
}

function record(url, change) {
  current = url;
  // Safari throws after a hundred changes in ten seconds. The screen is right even so.
  const ready = Promise.all([recorded, afterPaint()]);
  recorded = ready.then(change).catch(console.warn);
}
