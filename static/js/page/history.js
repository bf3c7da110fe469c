// Screens live in the URL's fragment, so that the Back button and reloading both work.

let arrive;
let leaving = false;

export const address = () => location.href.split("#")[0];
export const fragment = () => location.hash;
export const isLeaving = () => leaving;

export function watchHistory(onArrival) {
  history.scrollRestoration = "manual";
  arrive = () => {
    leaving = false;
    onArrival(location.hash);
  };
  addEventListener("hashchange", ({ oldURL }) => {
    if (!history.state) history.replaceState({ from: new URL(oldURL).hash }, "");
    arrive();
  });
}

export function go(url) {
  leaving = true;
  history.pushState({ from: location.hash }, "", url);
  queueMicrotask(arrive);
}

export function leaveFor(url) {
  leaving = true;
  if (history.state?.from === url) {
    history.back();
  } else {
    replaceUrl(url);
    queueMicrotask(arrive);
  }
}

export function replaceUrl(url) {
  history.replaceState(history.state ?? {}, "", url);
}
