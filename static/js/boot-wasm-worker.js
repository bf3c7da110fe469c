// Compiles the browser's own copy of the wasm, while the page's thread draws the last view.
// The service worker keeps this request from the network.
// This one is left running, since the browser keeps the wasm's machine code through it.

onmessage = ({ data: url }) =>
  WebAssembly.compileStreaming(fetch(url, { cache: "force-cache" }))
    .then((module) => postMessage(module))
    .catch(() => postMessage(null));
