// Keeps one whole build, and answers from it. The builder puts `BUILD` and `FILES` above this line:
// the build's name, and the integrity hash of each file but the page.

const { scope } = registration;
const FAMILY = `tableside ${scope} `;
const OURS = FAMILY + BUILD;
const PAGE = "index.html";

// A name under assets/ never gets different contents, so any build's copy will do.
const isAsset = (path) => path.startsWith("assets/");
const kept = (path) =>
  caches.match(path, { ignoreVary: true, cacheName: isAsset(path) ? undefined : OURS });

addEventListener("install", (event) => event.waitUntil(keepBuild()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  // The page wants the browser's own copy or none. If it asked with "only-if-cached" itself,
  // Chromium's tab would crash whenever developer tools have turned the cache off.
  if (request.cache === "force-cache") {
    return event.respondWith(fetch(request, { cache: "only-if-cached", mode: "same-origin" }));
  }
  const path = request.url.slice(scope.length).split(/[?#]/)[0] || PAGE;
  if (path === PAGE || isAsset(path) || Object.hasOwn(FILES, path)) {
    const network = () => fetch(request);
    event.respondWith(kept(path).then((response) => response ?? network(), network));
  }
});

addEventListener("message", (event) => {
  if (event.data.takeOver) event.waitUntil(skipWaiting());
  if (event.data.running) event.waitUntil(vouchTo(event.source));
  if (event.data.running === BUILD) event.waitUntil(dropOtherBuilds(event.source));
});

/** If any file fails, so does the installation, and the browser tries again on a later visit. */
async function keepBuild() {
  const page = await downloadPage();
  const cache = await caches.open(OURS);
  await Promise.all(
    Object.keys(FILES).map(async (path) =>
      cache.put(path, (await kept(path)) ?? (await download(path))),
    ),
  );
  await cache.put(PAGE, page);
}

/** Another site on the same host may have emptied the cache. The page goes in last. */
async function vouchTo(tab) {
  if (!(await kept(PAGE))) await keepBuild();
  tab.postMessage("kept");
}

/** The page has just fetched the large files, so the browser's own cache is asked first. */
function download(path) {
  const integrity = FILES[path];
  return fetch(path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
}

/** Known by the build that it names rather than by a hash, because some hosts rewrite HTML. */
async function downloadPage() {
  const response = await fetch(PAGE, { cache: "reload" });
  const html = await response.text();
  if (!html.includes(BUILD)) throw new Error(`${PAGE} is from another build`);
  // A fresh response, since one that was redirected may not answer a navigation.
  return new Response(html, response);
}

/** Another tab may be running an older build, and a newer one may be waiting its turn. */
async function dropOtherBuilds(asker) {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== OURS);
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const alone = tabs.every(({ id, url }) => id === asker.id || !url.startsWith(scope));
  if (alone && !registration.installing && !registration.waiting) {
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}
