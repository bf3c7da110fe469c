// Installs the service worker, and offers each new version that it fetches.

// Missing over plain http.
const workers = navigator.serviceWorker;
const offer = document.getElementById("update");
const changes = new MutationObserver(offerWhileSaved);

/** Call this once the page has started, so that the worker's downloads never hold it up. */
export async function keepOffline() {
  if (!workers) return;
  // A browser that blocks storage refuses, and the page then works online only.
  workers.register("service-worker.js").catch(() => {});
  const registration = await workers.ready;
  const root = document.documentElement;
  // The worker answers once it holds the whole site.
  workers.onmessage = () => root.classList.add("kept-offline");
  registration.active.postMessage({ running: root.dataset.build });
  // An installed app can stay open for weeks, and browsers only look when a page loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** Call this at once: a version that cannot start needs its successor most of all. */
export async function offerUpdates() {
  if (!workers) return;
  const registration = await workers.ready;
  const watch = (worker) => {
    const check = () => {
      if (worker?.state === "installed") makeOffer();
    };
    worker?.addEventListener("statechange", check);
    check();
  };
  watch(registration.waiting);
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));

  const [accept, decline] = offer.querySelectorAll("button");
  accept.addEventListener("click", () => switchTo(registration.waiting));
  decline.addEventListener("click", withdrawOffer);
}

function makeOffer() {
  const watched = { subtree: true, childList: true, attributeFilter: ["data-unsaved"] };
  changes.observe(document.getElementById("app"), watched);
  offerWhileSaved();
}

function withdrawOffer() {
  changes.disconnect();
  offer.hidden = true;
}

/** Updating reloads the page, which would lose whatever storage has not taken. */
function offerWhileSaved() {
  offer.hidden = Boolean(document.querySelector("[data-unsaved]"));
}

/** Only this tab reloads. No worker is waiting if another tab has already let it in. */
function switchTo(waiting) {
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => location.reload(), { once: true });
  waiting.postMessage({ takeOver: true });
}
