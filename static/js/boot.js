// The page's first script: starts Pyodide and PyScript side by side, and reports any failure.

import { DownloadError, downloads, fetchBytes, loaded } from "./boot-downloads.js";
import { loadPyodide } from "./boot-pyodide.js";
import { showFailure } from "./boot-screen.js";

const games = new Map();

/** The bytes of a game's bundle. A failed download is forgotten, so that it can be tried again. */
export async function gameBundle(name) {
  if (!Object.hasOwn(downloads.games, name)) throw new Error("this site has no such game");
  if (!games.has(name)) games.set(name, fetchBytes(downloads.games[name]));
  try {
    return await games.get(name);
  } catch (error) {
    games.delete(name);
    throw error;
  }
}

/** Python calls this once it answers taps. */
export function ready() {
  removeEventListener("unhandledrejection", onRejection);
  performance.mark("tableside-ready");
}

function fail(error) {
  const unreadable = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  const reason = error instanceof DownloadError ? "download" : unreadable ? "oldBrowser" : "crash";
  showFailure(reason, String(error));
}

// PyScript does not catch errors in its own start-up.
function onRejection(event) {
  fail(event.reason);
}

async function prefetchLastGame() {
  await gameBundle(localStorage.getItem("tableside/last-game"));
}

async function startPyScript() {
  const modules = downloads.modules.map((url) => import(new URL(url, document.baseURI).href));
  const [{ hooks }] = await loaded(Promise.all([import("@pyscript/core/js"), ...modules]));
  // PyScript hands an exception in the page's Python to `stderr`.
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (error) => {
      console.error(error);
      fail(error);
    };
  });
}

if (typeof WebAssembly === "undefined") {
  showFailure("noWasm", navigator.userAgent);
} else {
  addEventListener("unhandledrejection", onRejection);
  loadPyodide().catch(fail);
  startPyScript().catch(fail);
  // Only a head start: Python asks again for the game it needs, and reports what goes wrong.
  prefetchLastGame().catch(() => {});
}
