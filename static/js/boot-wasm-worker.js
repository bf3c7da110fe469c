// Compiles the browser's own copy of the wasm, while the page's thread draws the last view.
// It is left running, since the browser keeps the wasm's machine code through it.

onmessage = ({ data: url }) =>
  WebAssembly.compileStreaming(fetch(url, { cache: "only-if-cached", mode: "same-origin" }))
    .then((module) => postMessage(module))
    .catch(() => postMessage(null));
