// The files that the build lists in index.html, and how they are fetched.

export const downloads = JSON.parse(document.getElementById("downloads").textContent);

// The browser's own. While Pyodide starts, boot-pyodide.js puts another in its place.
const { fetch } = globalThis;

export class DownloadError extends Error {}

export const address = (file) => new URL(file.url, document.baseURI).href;

export async function request(file) {
  const response = await fetch(address(file)).catch(() => {
    throw new DownloadError(`${file.url} could not be reached`);
  });
  if (!response.ok) throw new DownloadError(`${file.url} answered HTTP ${response.status}`);
  return response;
}

/** Read the whole of `file` from `response`, telling `onBytes` the length of each piece. */
export async function receive(file, response, onBytes = () => {}) {
  const reader = response.body.getReader();
  const pieces = [];
  let length = 0;
  for (;;) {
    const { done, value } = await reader.read().catch(() => ({ done: true }));
    if (done) break;
    pieces.push(value);
    length += value.length;
    onBytes(value.length);
  }
  if (length !== file.size) {
    throw new DownloadError(`${file.url} came with ${length} bytes instead of ${file.size}`);
  }
  return pieces;
}

export async function fetchBytes(file, onBytes) {
  const pieces = await receive(file, await request(file), onBytes);
  const bytes = new Uint8Array(file.size);
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}
