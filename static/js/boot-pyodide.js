// The interpreter that PyScript is given: Pyodide on our precompiled library, with the core bundle
// installed. boot.js starts it early, so PyScript's own call finds it already under way.

import { address, downloads, fetchBytes, receive, request } from "./boot-downloads.js";
import { showDownload, showStep } from "./boot-screen.js";

const { wasm, compiler, glue, library, core, lock } = downloads;
const NEARLY = 0.95;

let interpreter;

export const version = downloads.pyodideVersion;
export const loadPyodide = () => (interpreter ??= start());

async function start() {
  let received = 0;
  let whenNearlyHere;
  const wasmNearlyHere = new Promise((resolve) => (whenNearlyHere = resolve));
  const count = (bytes) => {
    received += bytes;
    if (received > NEARLY * wasm.size) whenNearlyHere();
    if (received < wasm.size + library.size) showDownload(received / (wasm.size + library.size));
    else showStep(0);
  };
  showDownload(0);
  // Hide stack switching, which Safari lacks and nothing here needs. Chromium tabs have crashed in
  // it during imports: https://github.com/pyodide/pyodide/issues/6106
  delete WebAssembly.Suspending;

  // They download in the order of need, so that each arrives while the one before is starting.
  const module = compile(count);
  const libraryBytes = wasmNearlyHere.then(() => fetchBytes(library, count));
  const coreBytes = libraryBytes.then(() => fetchBytes(core));
  const started = withFiles(module, libraryBytes, async () => {
    const [loader, glueModule] = await Promise.all([import("pyodide"), import(address(glue))]);
    return loader.loadPyodide({
      createPyodideModule: glueModule.default,
      indexURL: new URL(".", address(wasm)).href,
      stdLibURL: address(library),
      lockFileContents: lock,
    });
  });
  const [pyodide, bytes] = await Promise.all([started, coreBytes, module]);
  const copy = pyodide.toPy(bytes);
  pyodide.pyimport("tableside.web.bridge.importer").install(copy);
  copy.destroy();
  showStep(1);
  return pyodide;
}

/** Compile while downloading. Browsers cache machine code only for an unwrapped response. */
async function compile(count) {
  // Behind a service worker the file is nearly always at hand, and not worth a second reading.
  if (navigator.serviceWorker?.controller) {
    count(wasm.size);
    return compileWhatIsKept();
  }
  const response = await request(wasm);
  const whole = receive(wasm, response.clone(), count);
  // Waiting for `whole` reports a cut-off download as what it is.
  const module = WebAssembly.compileStreaming(response).finally(() => whole);
  return (await Promise.all([module, whole]))[0];
}

/** The browser's own copy comes before the worker's, as it has the first visit's machine code. */
async function compileWhatIsKept() {
  const cached = await new Promise((resolve) => {
    const worker = new Worker(address(compiler));
    worker.onmessage = worker.onmessageerror = worker.onerror = ({ data }) => resolve(data);
    worker.postMessage(address(wasm));
  });
  // A download that was cut off fails to compile too. Another succeeds, or says why not.
  const again = async () => WebAssembly.compile(await fetchBytes(wasm));
  return cached ?? WebAssembly.compileStreaming(request(wasm)).catch(again);
}

/**
 * Run `load` with the files that we are already fetching. Pyodide has no option for this: it
 * fetches both itself, reports no progress, and waits forever if the wasm fails.
 */
async function withFiles(module, libraryBytes, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const held = new Map([
    [address(library), libraryBytes],
    [new URL("pyodide.asm.wasm", address(wasm)).href, null],
  ]);
  globalThis.fetch = async (url, options) => {
    if (!held.has(`${url}`)) return fetch(url, options);
    // A real `Response` would copy the bytes twice.
    return { ok: true, arrayBuffer: async () => (await held.get(`${url}`)).buffer };
  };
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = (_, imports) =>
        module
          .then(async (module) => ({
            module,
            instance: await WebAssembly.instantiate(module, imports),
          }))
          .catch(reject);
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
