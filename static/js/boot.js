// The page's first script: starts Pyodide and PyScript side by side, and reports any failure.

import { DownloadError, downloads, fetchBytes } from "./boot-downloads.js";
import { showLastView } from "./boot-last-view.js";
import { loadPyodide } from "./boot-pyodide.js";
import { showFailure } from "./boot-screen.js";
import { keepOffline, offerUpdates } from "./offline/updates.js";
import { stayAwakeInPlay } from "./offline/wakefulness.js";

const bundles = new Map();

/** A game's or a feature's bytes. A failed download is forgotten, so that it can be tried again. */
export async function bundle(name) {
  if (!Object.hasOwn(downloads.bundles, name)) throw new Error("this site has no such download");
  if (!bundles.has(name)) bundles.set(name, fetchBytes(downloads.bundles[name]));
  try {
    return await bundles.get(name);
  } catch (error) {
    bundles.delete(name);
    throw error;
  }
}

/** Python asks again for what it needs, and reports what goes wrong. */
const headStart = (name) => bundle(name).catch(() => {});

/** Python calls this once it answers taps. */
export function ready() {
  performance.mark("tableside-ready");
  headStart("scenes").then(keepOffline); // In turn, or both would fetch it.
  stayAwakeInPlay();
}

function reasonFor(error) {
  // A failed `import()` has no type of its own. This matches Chrome's, Firefox's and Safari's words.
  const lostModule = error instanceof TypeError && /import(ed|ing a) module/i.test(error.message);
  if (lostModule || error instanceof DownloadError) return "download";
  const unreadable = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  return unreadable ? "unreadable" : "crash";
}

function fail(error) {
  console.error(error);
  showFailure(reasonFor(error), String(error?.message ?? error));
}

async function startPyScript() {
  // PyScript catches no errors until it runs the page's Python, and then sends them to `stderr`.
  const onRejection = (event) => {
    event.preventDefault();
    fail(event.reason);
  };
  addEventListener("unhandledrejection", onRejection);
  const { hooks } = await import("@pyscript/core");
  hooks.main.onReady.add(({ io }) => {
    removeEventListener("unhandledrejection", onRejection);
    io.stderr = fail;
  });
}

async function prefetch() {
  const isGuest = /^#\/(join|t)\//.test(location.hash);
  const isHost = Object.keys(localStorage).some((key) => key.includes("/live/host/"));
  const names = [localStorage.getItem("tableside/last-game"), (isGuest || isHost) && "live"];
  if (names.some(Boolean) || location.hash.length > "#/".length) names.push("scenes");
  names.filter(Boolean).forEach(headStart);
}

if (typeof WebAssembly === "undefined") {
  showFailure("noWasm", navigator.userAgent);
} else {
  try {
    showLastView();
  } catch {
    // Storage is blocked, so there is no last view.
  }
  loadPyodide().catch(fail);
  startPyScript().catch(fail);
  offerUpdates();
  prefetch().catch(() => {}); // Storage may be blocked.
}
