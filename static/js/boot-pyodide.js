// The interpreter that PyScript is given: Pyodide on our precompiled library, with the core bundle
// installed. boot.js starts it early, so PyScript's own call finds it already under way.

import { address, downloads, fetchBytes, receive, request } from "./boot-downloads.js";
import { showDownload, showStep } from "./boot-screen.js";

const { wasm, glue, library, core, lock } = downloads;
const CORE_PATH = "/lib/core.zip";

let interpreter;

export const version = downloads.pyodideVersion;
export const loadPyodide = () => (interpreter ??= start());

async function start() {
  const total = wasm.size + library.size + core.size;
  let received = 0;
  const count = (bytes) => {
    received += bytes;
    if (received < total) showDownload(received / total);
    else showStep(0);
  };
  showDownload(0);
  // Hide stack switching, which Safari lacks and nothing here needs. Chromium tabs have crashed in
  // it during imports: https://github.com/pyodide/pyodide/issues/6106
  delete WebAssembly.Suspending;

  const [module, libraryBytes, coreBytes, loader, { default: createPyodideModule }] =
    await Promise.all([
      compile(count),
      fetchBytes(library, count),
      fetchBytes(core, count),
      import("pyodide"),
      import(address(glue)),
    ]);

  const pyodide = await withFiles(module, libraryBytes, () =>
    loader.loadPyodide({
      createPyodideModule,
      indexURL: new URL(".", address(wasm)).href,
      stdLibURL: address(library),
      lockFileContents: lock,
    }),
  );
  showStep(1);
  pyodide.FS.writeFile(CORE_PATH, coreBytes, { canOwn: true });
  // This takes the place of the working directory, where PyScript writes its package as source.
  // The precompiled copy in the library is then the one that Python finds.
  pyodide.runPython(`import sys; sys.path.remove(""); sys.path.append("${CORE_PATH}")`);
  return pyodide;
}

/** Compile while downloading. Browsers cache machine code only for an unwrapped response. */
async function compile(count) {
  const response = await request(wasm);
  const whole = receive(wasm, response.clone(), count);
  // A cut-off file also fails to compile; waiting for `whole` reports the true cause.
  const module = WebAssembly.compileStreaming(response).finally(() => whole);
  return (await Promise.all([module, whole]))[0];
}

/**
 * Run `load` with the files that we already hold. Pyodide has no option for this: it fetches both
 * itself, reports no progress, and waits forever if the wasm fails.
 */
async function withFiles(module, libraryBytes, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const held = new Map([
    [address(library), libraryBytes],
    [new URL("pyodide.asm.wasm", address(wasm)).href, null],
  ]);
  globalThis.fetch = async (url, options) =>
    held.has(`${url}`) ? new Response(held.get(`${url}`)) : fetch(url, options);
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = (_, imports) =>
        WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), reject);
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
